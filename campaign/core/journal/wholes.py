class ToldAsOne:
    """Marks a kind whose follow-ups are parts of one act, and so of one entry in the journal."""
