import re


def says(text, word):
    """Whether a word begins so, in either case. With `in`, an id or a token could spell it."""
    return bool(re.search(rf"(?<![a-z0-9])(?![a-z0-9]{{16}}){re.escape(word)}", text, re.I))
