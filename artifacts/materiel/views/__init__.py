"""The GM's pages: rolling a cache, and the tables."""
