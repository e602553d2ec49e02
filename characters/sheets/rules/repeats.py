"""Which of a log's entries are new, which are there already, and which have changed."""

from collections.abc import Callable, Collection, Hashable, Sequence
from difflib import SequenceMatcher
from functools import cache
from operator import attrgetter

from campaign.rules.points import pretty, signed
from characters.sheets.rules.cells import name_key, tidy
from characters.sheets.rules.entries import EarlierEntry, LedgerEntry, SheetEntry, Status
from characters.sheets.rules.findings import Findings, row_list
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.names import ALIKE
from characters.sheets.rules.pairing import Pairing, Pairs

MOST_ASKED = 20
MOST_AMENDED = 200  # each replays a ledger

_COMPARED = 190  # a ledger line keeps only the start of a long reason
_ALL = ("character", "community", "points", "reason")
_REPEATS = {"same": "The same awards: leave them out", "new": "New awards: pay them"}
_CHANGES = {
    "amend": "A correction: amend that",
    "same": "The same award: leave it",
    "new": "Another award: pay it too",
}
_STATUS = {"amend": Status.CHANGED, "same": Status.ALREADY_THERE, "new": Status.NEW}


def compare(
    entries: Sequence[SheetEntry],
    earlier: Sequence[EarlierEntry],
    known: KnownNames,
    findings: Findings,
    *,
    resent: bool,
) -> None:
    """Give each entry its status. `resent` says that this very file has only just been imported."""
    _reword_dates(entries, earlier)
    pairing = Pairing(entries, earlier)
    _mark(pairing.pair(_sharing(*_ALL), pairing.timed), "same")
    if untimed := pairing.pair(_sharing(*_ALL), _imported):
        _mark(untimed, _ask_about_repeats(untimed, findings, resent=resent))
    # The imports of which this sheet is a later state.
    grown = {e.earlier.brought_by for e in entries if e.earlier and e.earlier.brought_by}
    _ask_about_changes(_changed(pairing, grown), grown, known, findings)
    _keep_parties(entries)
    if gone := {
        each.identity for each in pairing.left_over if each.brought_by in grown and each.amendable
    }:
        findings.note(
            f"Entries of an earlier import that are not in this sheet stay: {len(gone):,}."
        )


def former_names(
    entries: Sequence[SheetEntry], earlier: Sequence[EarlierEntry], new: Collection[str]
) -> dict[str, str]:
    """For a community that seems new, one with which an import brought the very same awards."""
    strange = [entry for entry in entries if entry.community in new]
    pairs = Pairing(strange, earlier).pair(_sharing("character", "points", "reason"), _imported)
    return {entry.community: each.community for entry, each in pairs.items()}


def _imported(earlier: EarlierEntry) -> bool:
    return earlier.brought_by is not None


def _sharing(*fields: str) -> Callable[[LedgerEntry], set[Hashable]]:
    """What two entries must have in common. A reason may be as written, or as its line tells it."""
    plain, key = attrgetter(*(field for field in fields if field != "reason")), cache(_reason_key)

    def gists(entry: LedgerEntry) -> set[Hashable]:
        gist = plain(entry)
        if "reason" not in fields:
            return {gist}
        told = entry.told if isinstance(entry, EarlierEntry) else entry.reason
        # An opening balance's words are Renown's own, and follow its character's name.
        opening = [] if entry.rank is None else [entry.rank]
        return {(gist, each) for each in (key(entry.reason), key(told), *opening)}

    return gists


def _reason_key(reason: str) -> str:
    return name_key(tidy(reason[:_COMPARED])).removeprefix("from a spreadsheet")


def _alike(entry: SheetEntry, earlier: EarlierEntry) -> bool:
    matcher = SequenceMatcher(a=_reason_key(entry.reason), b=_reason_key(earlier.reason))
    return matcher.ratio() >= ALIKE


def _reword_dates(entries: Sequence[SheetEntry], earlier: Sequence[EarlierEntry]) -> None:
    """A later row may have shown that `03/01` was not the date that it was first taken for."""
    dates = {each.when.written: each.when.date for each in entries}
    for each in earlier:
        each.when = each.when._replace(date=dates.get(each.when.written, each.when.date))


def _changed(pairing: Pairing, grown: Collection[str]) -> Pairs:
    """Those that differ from an earlier entry in one thing, the likeliest slips first."""

    def edited(earlier: EarlierEntry) -> bool:
        return earlier.brought_by in grown

    def reworded(entry: SheetEntry, earlier: EarlierEntry) -> bool:
        return pairing.timed(earlier) or edited(earlier) or _alike(entry, earlier)

    pair, who, where, points, reason = pairing.pair, *_ALL
    return {
        **pair(_sharing(who, where, points), lambda e: _imported(e) or pairing.timed(e), reworded),
        **pair(_sharing(who, where, reason), _imported),
        **pair(_sharing(who, points, reason), edited),
        **pair(_sharing(where, points, reason), edited, lambda entry, _: not entry.to_party),
        **pair(_sharing(*_ALL), edited, any_time=True),
        **pair(_sharing(who, where), lambda each: edited(each) and pairing.timed(each)),
    }


def _mark(pairs: Pairs, answer: str | None) -> None:
    """While its question is open, an entry is shown as changed."""
    for entry, earlier in pairs.items():
        entry.status = _STATUS[answer or "amend"]
        entry.earlier = None if answer == "new" else earlier


def _ask_about_repeats(pairs: Pairs, findings: Findings, *, resent: bool) -> str:
    rows = row_list(sorted({entry.row for entry in pairs}))
    question = (
        f"An earlier import had the same as {rows}, and no day or date tells them apart. "
        "What are they?"
    )
    answer = findings.ask("repeats", question, _REPEATS, "same" if resent else None)
    if resent and "repeats" not in findings.answers:
        findings.note("This very file has just been imported, so its rows are taken for the same.")
    return answer or "same"


def _ask_about_changes(
    changed: Pairs, grown: Collection[str], known: KnownNames, findings: Findings
) -> None:
    by_row: dict[int, Pairs] = {}
    for entry, earlier in changed.items():
        by_row.setdefault(entry.row, {})[entry] = earlier
    groups = {f"row-{row}": by_row[row] for row in sorted(by_row)}
    for key, pairs in (groups if len(groups) <= MOST_ASKED else {"changed": changed}).items():
        options = dict(_CHANGES)
        if len(changed) > MOST_AMENDED or not all(
            earlier.amendable and entry.rank is earlier.rank is None
            for entry, earlier in pairs.items()
        ):
            del options["amend"]
        # In a sheet that is otherwise the same, a reason that is nearly the same was mended.
        mended = "amend" in options and all(
            earlier.brought_by in grown and _only_respelled(entry, earlier)
            for entry, earlier in pairs.items()
        )
        rows = row_list(sorted({entry.row for entry in pairs}))
        question = (
            f"What is {rows}? The campaign has “{in_words(next(iter(pairs.values())), known)}”."
        )
        _mark(pairs, findings.ask(key, question, options, "amend" if mended else None))


def _only_respelled(entry: SheetEntry, earlier: EarlierEntry) -> bool:
    same = _sharing("character", "community", "points")
    return same(entry) == same(earlier) and entry.when == earlier.when and _alike(entry, earlier)


def _keep_parties(entries: Sequence[SheetEntry]) -> None:
    """Someone who has joined since has no share in what the party was given before."""
    paid = {(e.row, e.community) for e in entries if e.earlier and e.earlier.to_party}
    for entry in entries:
        if entry.to_party and not entry.earlier and (entry.row, entry.community) in paid:
            entry.status = Status.ALREADY_THERE


def in_words(earlier: EarlierEntry, known: KnownNames) -> str:
    who = known.characters.label(earlier.character)
    where = known.communities.label(earlier.community)
    day = f"day {earlier.when.day:,}: " if earlier.when.day else ""
    if earlier.rank is not None:
        return f"{day}Rank {earlier.rank:,} and {pretty(earlier.points)} for {who} with {where}"
    return f"{day}{signed(earlier.points)} for {who} with {where}: {earlier.told}"
