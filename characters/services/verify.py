"""Checking the cached standings against a replay of every line."""

from collections import defaultdict

from campaign.core.facts import all_communities
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.rules.points import pretty
from campaign.rules.time import Moment
from characters import facts
from characters.models import LINE_ORDER, Line, RunningTotal
from characters.rules.fold import Posting
from characters.rules.ladder import Standing
from characters.services.replay import ledger_of, replay_from_the_start


def verify(viewer: Viewer, *, repair: bool = False) -> list[str]:
    """Each ledger that differs from its replay, in words."""
    with locked(viewer):
        lines = Line.objects.filter(campaign=viewer.campaign)
        stored = RunningTotal.objects.filter(line__campaign=viewer.campaign).values_list(
            "line__character", "line__community", "line", "rank", "points"
        )
        totals: dict[tuple[str, str], dict[str, Standing]] = defaultdict(dict)
        for character, community, line, rank, points in stored.iterator():
            totals[character, community][line] = Standing(rank, points)

        keys = set(lines.values_list("character", "community").distinct())
        keys |= {(who, where) for who, each in facts.all_ledgers(viewer).items() for where in each}
        faults = {key: _fault(viewer, *key, totals[key]) for key in sorted(keys)}
        wrong = [key for key, fault in faults.items() if fault]
        if repair:
            for character, community in wrong:
                _mend(viewer, character, community)
        return [faults[key] for key in wrong]


def _fault(viewer: Viewer, who: str, where: str, stored: dict[str, Standing]) -> str:
    character = facts.all_characters(viewer)[who]
    fold = facts.fold_for(viewer, character)
    lines = Line.objects.filter(character=who, community=where).live().order_by(*LINE_ORDER)
    rows = list(lines.values_list("id", "day", "number", "points", "opens_at_rank"))
    postings = [Posting(Moment(*row[1:3]), *row[3:]) for row in rows]
    totals = fold.totals(Standing(), postings)
    replayed = fold.as_of(totals[-1] if totals else Standing())
    cached = ledger_of(viewer, who, where).standing
    name = f"{viewer.campaign}: {character} with {all_communities(viewer)[where]}"
    if cached != replayed:
        return f"{name} is stored as {_words(cached)}, but replays to {_words(replayed)}."
    if stored != {row[0]: total for row, total in zip(rows, totals, strict=True)}:
        return f"{name} has running totals that differ from a replay."
    return ""


def _mend(viewer: Viewer, character: str, community: str) -> None:
    ledger = ledger_of(viewer, character, community)
    lines = Line.objects.filter(character=character, community=community).order_by(*LINE_ORDER)
    ledger.last_day, ledger.last_number = lines.values_list("day", "number").last() or (0, 0)
    ledger.save()
    replay_from_the_start(viewer, [ledger])


def _words(standing: Standing) -> str:
    return f"Rank {standing.rank} with {pretty(standing.points)}"
