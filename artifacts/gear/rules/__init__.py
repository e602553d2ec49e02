"""Gear Points, as pure functions. No Django here."""
