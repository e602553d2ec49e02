"""What a grid of cells says: a roster or an award log, and what is wrong with it."""
