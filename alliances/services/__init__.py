"""Writes that are more than one event."""
