"""The GM's creatures, ready to be met."""
