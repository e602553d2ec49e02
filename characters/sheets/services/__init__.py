"""Bringing a sheet into the journal."""
