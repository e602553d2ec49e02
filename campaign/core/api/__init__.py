"""The REST API. `base` and `things` are what every app builds its routes on."""
