"""A community's colour and emblem, and which it gets when nobody chooses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Protocol
from zlib import crc32


class Colour(StrEnum):
    """Named, so that the stylesheet can give each a shade that is legible in light and in dark."""

    RED = auto()
    ORANGE = auto()
    GOLD = auto()
    LIME = auto()
    GREEN = auto()
    TEAL = auto()
    SKY = auto()
    BLUE = auto()
    VIOLET = auto()
    MAGENTA = auto()
    ROSE = auto()
    SAND = auto()
    STEEL = auto()


class Heraldry(NamedTuple):
    colour: str
    emblem: str  # the id of a drawing in static/icons.svg


OF_THE_THIRTEEN = {
    "archivists": Heraldry("gold", "chip"),
    "brotherhood-of-thought": Heraldry("violet", "rings"),
    "followers-of-the-voice": Heraldry("sky", "voice"),
    "friends-of-entropy": Heraldry("red", "skull"),
    "healers": Heraldry("green", "drop"),
    "knights-of-genetic-purity": Heraldry("rose", "shield"),
    "radioactivists": Heraldry("lime", "trefoil"),
    "restorationists": Heraldry("blue", "cog"),
    "seekers": Heraldry("teal", "compass"),
    "the-created": Heraldry("magenta", "robot"),
    "iron-society": Heraldry("steel", "anvil"),
    "ranks-of-the-fit": Heraldry("orange", "chevrons"),
    "zoopremisists": Heraldry("sand", "paw"),
}
LAST_CHOSEN = ("red", "sand", "steel")  # one looks like an alarm, and two like no colour
SPARE_EMBLEMS = (
    *("tower", "wheat", "waves", "mountain", "tree", "flame"),
    *("tent", "sun", "bridge", "moon", "eye", "bolt"),
)
EMBLEMS = (*SPARE_EMBLEMS, *(each.emblem for each in OF_THE_THIRTEEN.values()))


class Bearer(Protocol):
    key: str
    name: str
    hidden: bool
    colour: str
    emblem: str


def default_for(name: str, others: Iterable[Bearer]) -> Heraldry:
    """What the fewest others bear. Hidden ones do not count, or the choice would betray them."""
    known = [each for each in others if not each.hidden and not each.key]
    return Heraldry(
        _rarest(list(Colour), [*LAST_CHOSEN, *(each.colour for each in known)], name),
        _rarest(SPARE_EMBLEMS, [each.emblem for each in known], name),
    )


def give_defaults(communities: Iterable[Bearer]) -> None:
    """To all of one campaign's, which were stored before there was any heraldry."""
    done: list[Bearer] = []
    for each in sorted(communities, key=lambda each: each.name):
        each.colour, each.emblem = OF_THE_THIRTEEN.get(each.key) or default_for(each.name, done)
        done.append(each)


def _rarest(choices: Sequence[str], taken: list[str], name: str) -> str:
    """The name breaks a tie, so that a hidden community seldom shares with the next one made."""
    uses = Counter(taken)
    fewest = min(uses[each] for each in choices)
    rarest = [each for each in choices if uses[each] == fewest]
    return str(rarest[crc32(name.encode()) % len(rarest)])
