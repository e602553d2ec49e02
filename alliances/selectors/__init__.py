"""Reads, always for a viewer."""
