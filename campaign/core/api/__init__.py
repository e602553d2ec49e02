"""The REST API. `base` and `resources` are what every app builds its routes on."""
