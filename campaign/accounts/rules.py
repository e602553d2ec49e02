"""What a username may be, and when two are the same."""

import unicodedata

USERNAME_LENGTH = 150


def is_username(name: str) -> bool:
    """Letters, marks and digits of any script, and a little punctuation."""
    return all(unicodedata.category(char)[0] in "LMN" or char in "@.+-_" for char in name)


def fold(username: str) -> str:
    """The same for every spelling of one name: phones capitalise what is typed."""
    return unicodedata.normalize("NFKC", username).casefold().strip()
