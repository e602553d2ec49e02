"""Writes. Each takes the campaign's lock, and checks that the viewer may."""
