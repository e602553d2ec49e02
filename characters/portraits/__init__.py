"""Characters' portraits."""
