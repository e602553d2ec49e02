"""Running an installation: its commands, its server and its middleware."""
