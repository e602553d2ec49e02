"""What every app builds its pages on."""
