"""Reads about characters. `facts` is the truth, for the rules; the rest is for a viewer."""
