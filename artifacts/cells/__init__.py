"""Cells in play: what fits, loading, firing and recharging."""
