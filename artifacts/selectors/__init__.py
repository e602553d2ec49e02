"""Artifacts, the catalog, turn-ins, loans and purses, as one viewer may see them."""
