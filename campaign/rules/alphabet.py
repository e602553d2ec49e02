"""Names in the order in which a person would look for them."""

import re
import unicodedata
from functools import lru_cache

# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "þ": "th"})


def plain(name: str) -> str:
    """Without case or accents."""
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each)).translate(_PLAIN)


@lru_cache(maxsize=4096)
def alphabetical(name: str) -> str:
    """A sort key: "élan" comes before "Fenn", and "Guard 2" before "Guard 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), plain(name).lstrip("\"'“‘(¡¿"))
