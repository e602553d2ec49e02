"""Materiel: caches of the supplies that keep artifacts going."""
