"""Pages. `base` and `forms` are what every app builds its own on."""
