"""What the words of a heading say that its column holds."""

import re
from enum import Enum, StrEnum, auto

from characters.sheets.rules.cells import Cell, words

LONGEST_HEADING = 250


class Role(StrEnum):
    IGNORE = "ignore"
    CHARACTER = "character"
    KIND = "kind"
    CHARISMA = "charisma"
    STATE = "state"
    MEMBER_OF = "member_of"
    SECRET = "secret"
    COVER = "cover"
    COMMUNITY = "community"
    CRYPTIC = "cryptic"
    HIDDEN = "hidden"
    HIDDEN_CHARACTER = "hidden_character"
    RANK = "rank"
    POINTS = "points"
    LOST = "lost"
    SIGN = "sign"
    TOTAL = "total"
    RANK_THERE = "rank_there"
    POINTS_THERE = "points_there"
    RANK_OF = "rank_of"
    POINTS_OF = "points_of"
    DAY = "day"
    DATE = "date"
    SESSION = "session"
    REASON = "reason"
    GM_NOTE = "gm_note"
    OPENS_AT = "opens_at"
    VOIDED = "voided"

    @property
    def label(self) -> str:
        return _LABELS.get(self, self.replace("_", " ").capitalize())


_LABELS = {
    Role.STATE: "Active, retired or dead",
    Role.CRYPTIC: "Community is a Cryptic Alliance",
    Role.HIDDEN: "Community is hidden",
    Role.HIDDEN_CHARACTER: "Character is hidden",
    Role.LOST: "Points lost",
    Role.SIGN: "Gain or loss",
    Role.TOTAL: "Running total",
    Role.RANK_THERE: "Rank with this community",
    Role.POINTS_THERE: "Points with this community",
    Role.RANK_OF: "Rank of this character",
    Role.POINTS_OF: "Points of this character",
    Role.DAY: "Game day",
    Role.DATE: "Real date",
    Role.SESSION: "Game night",
    Role.REASON: "Public reason",
    Role.GM_NOTE: "GM's note",
    Role.OPENS_AT: "Opening balance's rank",
    Role.VOIDED: "Void points",
}
WHEN = (Role.DAY, Role.DATE, Role.SESSION)
RANKS = (Role.RANK, Role.RANK_THERE, Role.RANK_OF)
POINTS = (Role.POINTS, Role.POINTS_THERE, Role.POINTS_OF, Role.LOST, Role.TOTAL)


class Measure(Enum):
    """What a heading says of a column of numbers."""

    RANK = auto()
    CHANGE = auto()
    LOSS = auto()
    POINTS = auto()  # a change or a balance
    STANDING = auto()  # the same, but more often a balance
    CURRENT = auto()
    TOTAL = auto()


_NOTES = "note, comment, remark, memo"
# Best first: of `Name` and `Character`, the second is the character.
_KEYWORDS = {
    Role.CHARACTER: "character, pc, char, hero, adventurer, name, who, whom, recipient, member, "
    "participant, present, attendee",
    Role.KIND: "kind, genotype, species, race, stock, type",
    Role.CHARISMA: "charisma, cha, chr, ch",
    Role.STATE: "state, fate, status",
    Role.MEMBER_OF: "member of, belong to, own community, home community, home town, membership, "
    "alliance, affiliation, allegiance, home, hometown, faction",
    Role.SECRET: "secret",
    Role.COVER: "cover community, cover",
    Role.COMMUNITY: "community, tribe, village, town, settlement, clan, guild, organisation, "
    "organization, society, group, patron, with, faction",
    Role.CRYPTIC: "cryptic community, cryptic",
    Role.HIDDEN: "hidden community, hidden",
    Role.HIDDEN_CHARACTER: "hidden character",
    Role.DAY: "game day, game date, campaign day, day, when, date",
    Role.DATE: "real date, date, timestamp, played, time, when, day",
    Role.SESSION: "game night, session, sess, night, episode, week, meeting, game",
    Role.REASON: "reason, why, what happened, deed, description, desc, event, summary, what, for, "
    "detail, cause, action, activity, adventure, mission, quest, encounter, story, award, "
    f"{_NOTES}",
    Role.GM_NOTE: f"gm, dm, referee, private, secret, {_NOTES}",
    Role.OPENS_AT: "open at rank",
    Role.VOIDED: "voided",
}
_CHANGES = (
    "change, delta, adjustment, adj, net, amount, amt, award, awarded, reward, earned, gain, "
    "gained, won, plus, credit, added, given, received, bonus"
)
_MEASURES = {
    Measure.RANK: "rank",
    Measure.TOTAL: "total, running, cumulative, sum, so far, to date, lifetime, overall, tally",
    Measure.CURRENT: "current, now, balance, bal, after, new, box",
    Measure.CHANGE: _CHANGES,
    Measure.LOSS: "lost, loss, losse, penalty, penaltie, minus, debit, deducted, deduction, "
    "docked, taken",
    Measure.STANDING: "status, standing, reputation, rep, renown, score, prestige",
    Measure.POINTS: "point, pt, sp, xp, exp, experience, value",
}
# These say it only as a whole heading.
_ALONE = {
    **dict.fromkeys(["in", "up"], Measure.CHANGE),
    **dict.fromkeys(["out", "down", "fine", "spent"], Measure.LOSS),
    **dict.fromkeys(["level", "lvl", "tier"], Measure.RANK),
}
_UNREAD = (
    "hit, hp, next, needed, to go, cost, before, previous, prev, old, starting, highest, average, "
    "updated, last, as of, step, title, id, row, line, age, domar, gold, gp, money, loot, player, "
    "ac, ms, dx, cn, ps, str, dex, con, int, wis, strength, dexterity, constitution, intelligence"
)
_FILLERS = {"of", "the", "in", "at", "to", "and", "or", "s", "no", "number", "each", "this"}
_SIGNS = {"+": " plus ", "±": " change ", "Δ": " change ", "∆": " change "}
_MINUS = re.compile(r"(?<![^\s/(+])[-−–](?=[/)]|$)")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def _plain(heading: Cell) -> str:
    """Its words in the singular, between spaces. `PointsGained` and `+/-` have words too."""
    text = _MINUS.sub(" minus ", _HUMP.sub(" ", str(heading))).translate(str.maketrans(_SIGNS))
    singular = (re.sub(r"(?<=[^su])s$", "", word) for word in words(text).split())
    return f" {' '.join(singular)} "


def _phrases(listing: str) -> list[str]:
    return [_plain(phrase) for phrase in listing.split(", ")]


_ROLE_PHRASES = {role: _phrases(listing) for role, listing in _KEYWORDS.items()}
_MEASURE_PHRASES = {measure: _phrases(listing) for measure, listing in _MEASURES.items()}
_NOTE_PHRASES, _UNREAD_PHRASES = _phrases(_NOTES), _phrases(_UNREAD)
_MEASURE_WORDS = {*_plain(" ".join(_MEASURES.values())).split(), *_FILLERS, "with", "for"}
_ALL_WORDS = {*_plain(" ".join([*_KEYWORDS.values(), _UNREAD])).split(), *_MEASURE_WORDS}


def is_heading(cell: Cell) -> bool:
    """It is made only of words that headings use."""
    said = set(_plain(cell).split()) if len(str(cell)) <= LONGEST_HEADING else set()
    return said <= _ALL_WORDS and not said <= _FILLERS


def is_unread(heading: str) -> bool:
    """It names something that Renown does not keep, such as hit points."""
    return heading == "#" or any(phrase in _plain(heading) for phrase in _UNREAD_PHRASES)


def is_notes(heading: str) -> bool:
    return any(phrase in _plain(heading) for phrase in _NOTE_PHRASES)


def suggested(heading: str) -> dict[Role, tuple[int, int]]:
    """Each role that the words suggest, and how strongly. Less is better."""
    plain, found = _plain(heading), {}
    for role, phrases in _ROLE_PHRASES.items():
        if said := [(-p.count(" "), place) for place, p in enumerate(phrases) if p in plain]:
            found[role] = min(said)
    # What is marked as the GM's is never offered to the players.
    if Role.GM_NOTE in found and found[Role.GM_NOTE][1] < _FIRST_OPEN_NOTE:
        found.pop(Role.REASON, None)
    elif Role.GM_NOTE in found:
        found[Role.GM_NOTE] = (0, 0)  # only if another column is the reason
    if found.keys() - {Role.CHARACTER}:  # `Community name`, `Character type`
        found.pop(Role.CHARACTER, None)
    if Role.VOIDED in found and found.keys() - {Role.VOIDED}:
        return {}
    return {} if is_unread(heading) and " character " not in plain else found


_FIRST_OPEN_NOTE = _ROLE_PHRASES[Role.GM_NOTE].index(_NOTE_PHRASES[0])


def measure_of(heading: str) -> Measure | None:
    plain = _plain(heading)
    if " toward " in plain:  # the next rank
        return Measure.CURRENT
    said = [m for m, phrases in _MEASURE_PHRASES.items() if any(p in plain for p in phrases)]
    return said[0] if said and not is_unread(heading) else _ALONE.get(plain.strip())


def may_be_points(heading: str) -> bool:
    """Though it is unread, as `Points last time` is. `Hit points` never are."""
    plain = _plain(heading)
    return " hit " not in plain and any(p in plain for p in _MEASURE_PHRASES[Measure.POINTS])


def only_measures(text: str) -> bool:
    return set(_plain(text).split()) <= _MEASURE_WORDS
