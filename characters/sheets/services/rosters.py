"""The plan for a roster."""

from campaign.rules.points import pretty
from characters import facts
from characters.models import Character
from characters.rules.ladder import Standing, open_balance
from characters.sheets.facts import imported_balances
from characters.sheets.rules.entries import EarlierEntry, SheetEntry, Status
from characters.sheets.rules.findings import row_list
from characters.sheets.rules.reading import Reading
from characters.sheets.rules.roster import Listed
from characters.sheets.rules.times import When
from characters.sheets.services.cast import Cast
from characters.sheets.services.plans import Plan
from characters.sheets.services.starts import corrected_start, note_other_traits

_RANKS = {"kept": "The points in the box, at the rank that they have", "earned": "All they earned"}
_BALANCES = {"keep": "Keep what play has made of them", "reset": "Set them back to the sheet's"}


def plan_roster(cast: Cast, reading: Reading) -> Plan:
    plan, day = Plan(cast), _as_of(cast)
    imported = imported_balances(cast.viewer)
    overtaken = []
    for listed in reading.roster:
        character = cast.character(listed.name)
        if character.rite is None and any(listed.ranks):
            plan.rites[character.id] = day
        _plan_fate(plan, listed, character)
        if character.id not in cast.new_characters:
            note_other_traits(cast, listed, character)
            if origin := corrected_start(cast, reading, listed, character):
                plan.starts[character.id] = origin
        for balance in listed.balances.values():
            assert balance.community
            entry = SheetEntry(
                row=balance.row,
                when=When(day),
                character=character.id,
                community=cast.where[balance.community.key],
                points=balance.points,
                rank=balance.rank,
                gm_note=balance.gm_note,
            )
            if _set_status(cast, entry, imported.get((entry.character, entry.community))):
                overtaken.append(entry)
            plan.entries.append(entry)
    if overtaken:
        rows = row_list(sorted({entry.row for entry in overtaken}))
        question = f"The last import had the same as {rows}, and those standings have moved since."
        if cast.findings.ask("balances", question, _BALANCES, "keep") == "reset":
            for entry in overtaken:
                entry.status = Status.CHANGED
    return plan


def _as_of(cast: Cast) -> int:
    today = cast.viewer.campaign.day
    options = {"today": f"Today, day {today:,}", "start": "Day 1, with a log to follow"}
    if (
        today > 1
        and cast.findings.ask("as-of", "When was this roster true?", options, "today") == "start"
    ):
        return 1
    return today


def _set_status(cast: Cast, entry: SheetEntry, last: EarlierEntry | None) -> bool:
    """True if the sheet says what it said last time, though the standing has moved."""
    character, ranked = cast.characters[entry.character], entry.rank is not None
    entry.rank = entry.rank or 0
    ledger = facts.all_ledgers(cast.viewer)[character.id].get(entry.community)
    if ledger is None:
        return False
    now, ladder = ledger.standing, facts.ladder(cast.viewer)

    def opens_to(rank: int) -> Standing:
        return open_balance(rank, entry.points, ladder, adult=character.rite is not None)

    same = now in (opens_to(entry.rank), *([] if ranked else [opens_to(now.rank)]))
    repeats = last and last.points == entry.points and (not ranked or last.rank == entry.rank)
    if same or repeats:
        entry.status = Status.ALREADY_THERE
    elif last:
        entry.status, entry.earlier = Status.CHANGED, last
    if last and repeats:
        entry.rank = last.rank
    elif not same and not ranked and now.rank > 1:
        question = (
            f"Row {entry.row} gives {character} {pretty(entry.points)} and no rank, and they are "
            f"Rank {now.rank:,} there. What are such points?"
        )
        if cast.findings.ask("no-rank", question, _RANKS) == "kept":
            entry.rank = now.rank
    return bool(repeats) and not same


def _plan_fate(plan: Plan, listed: Listed, character: Character) -> None:
    """An old sheet must not raise the dead, so for one who is here already it is asked."""
    if listed.state is None or listed.state == character.state:
        return
    if character.id not in plan.cast.new_characters:
        question = (
            f"The sheet has {character} as {listed.state}, and here they are {character.state}."
        )
        options = {"keep": "Keep that", "change": f"Record them as {listed.state}"}
        if plan.cast.findings.ask(f"state-{listed.name.key}", question, options) != "change":
            return
    plan.fates[character.id] = listed.state
