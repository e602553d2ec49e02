"""Reads about characters, for a viewer."""
