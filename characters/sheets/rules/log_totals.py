"""What a log's running totals do: check its changes, or stand in for them."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from campaign.rules.points import Hundredths, pretty
from characters.rules.ladder import Ladder
from characters.sheets.rules.award_log import Logged
from characters.sheets.rules.headings import POINTS, Role
from characters.sheets.rules.names import Identities
from characters.sheets.rules.running_totals import Movement, check_totals
from characters.sheets.rules.values import CellReader

LedgerOf = Callable[[Logged], tuple[Hashable, Hashable]]


def by_its_totals(
    log: list[Logged], who: Identities, where: Identities, reader: CellReader, ladder: Ladder
) -> list[Logged]:
    def ledger_of(award: Logged) -> tuple[Hashable, Hashable]:
        character, community = award.character.key, award.community.key if award.community else ""
        return who.get(character, character), where.get(community, community)

    if not reader.has(Role.TOTAL):
        return log
    if reader.has(*(role for role in POINTS if role is not Role.TOTAL)):
        return _checked(log, ledger_of, reader, ladder)
    return _differences(log, ledger_of)


def _checked(
    log: list[Logged], ledger_of: LedgerOf, reader: CellReader, ladder: Ladder
) -> list[Logged]:
    """Say where a running total disagrees. It also shows whether the newest row is first."""
    orders = (log, sorted(log, key=lambda each: each.row))
    checks = [
        check_totals(
            [Movement(*ledger_of(each), each.points, each.total) for each in awards], ladder
        )
        for awards in orders
    ]
    awards, check = min(zip(orders, checks, strict=True), key=lambda each: len(each[1].expected))
    for place, expected in check.expected.items():
        each = awards[place]
        if each.opens_at_rank is None and each.total_column:
            said = (
                f"The running total is {pretty(each.total or 0)}, but the rows come to "
                f"{pretty(expected)}. Only the change is imported."
            )
            reader.findings.note(said, each.row, each.total_column.letter)
    if not check.backwards:
        return log
    oldest_first = awards[::-1]
    return sorted(oldest_first, key=lambda each: each.when.day or 0)


def _differences(log: list[Logged], ledger_of: LedgerOf) -> list[Logged]:
    """With nothing but running totals, an award is how far its total has moved."""
    last: dict[Hashable, Hundredths] = {}
    awards = []
    for each in log:
        if each.total is not None:
            awards.append(replace(each, points=each.total - last.get(ledger_of(each), 0)))
            last[ledger_of(each)] = each.total
    return awards
