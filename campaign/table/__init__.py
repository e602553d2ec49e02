"""The table's own game: communities, adventures, the clock and the house rules."""
