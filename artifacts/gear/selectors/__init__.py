"""Reads of gear. Ratings and loads are open to the table; spending cash is private."""
