"""The plan for an award log."""

from campaign.core.wording import tell
from campaign.rules.points import round_half_up
from campaign.rules.time import Moment
from characters import facts
from characters.selectors.projecting import BEHIND_OPENING
from characters.sheets.facts import imported_entries, opening_days, recorded_by_hand
from characters.sheets.rules.award_log import Logged
from characters.sheets.rules.entries import SheetEntry
from characters.sheets.rules.headings import Role
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.reading import Reading
from characters.sheets.rules.repeats import compare, former_names
from characters.sheets.services.cast import Cast
from characters.sheets.services.plans import Plan


def plan_log(cast: Cast, reading: Reading, known: KnownNames, *, resent: bool) -> Plan:
    viewer, findings = cast.viewer, cast.findings
    plan = Plan(cast, [entry for logged in reading.log if (entry := _entry(cast, logged))])
    imported = imported_entries(viewer)
    for key, former in former_names(plan.entries, imported, cast.new_communities).items():
        if cast.turns_out_to_be(key, former):
            for entry in (entry for entry in plan.entries if entry.community == key):
                entry.community = former
    # A downloaded ledger may be older than a void, and must not undo it.
    by_hand = recorded_by_hand(viewer, plan.entries, void_too=reading.has(Role.VOIDED))
    compare(plan.entries, [*imported, *by_hand], known, findings, resent=resent)
    openings = opening_days(viewer)
    for entry in plan.added:
        if entry.when.day and entry.when.day < openings.get((entry.character, entry.community), 0):
            step = BEHIND_OPENING(character=entry.character, community=entry.community)
            findings.note(tell(viewer, step), entry.row)
    return plan


def _entry(cast: Cast, logged: Logged) -> SheetEntry | None:
    character, points = cast.character(logged.character), logged.points
    community = cast.where[logged.community.key] if logged.community else _own(cast, logged)
    if community is None:
        cast.findings.problem(f"{character} is a wanderer, so name a community.", logged.row)
        return None
    if points % 100 and logged.opens_at_rank is None:  # as its line will have it
        points = round_half_up(points, cast.viewer.campaign.house_rules.rounding)
    return SheetEntry(
        row=logged.row,
        when=logged.when,
        character=character.id,
        community=community,
        points=points,
        rank=logged.opens_at_rank,
        reason=logged.reason,
        gm_note=logged.gm_note,
        to_party=logged.to_party,
    )


def _own(cast: Cast, logged: Logged) -> str | None:
    character, campaign = cast.character(logged.character), cast.viewer.campaign
    if character.id in cast.new_characters:
        return None
    moment = Moment(logged.when.day or campaign.day, campaign.last_number + 1)
    return facts.belonging_at(cast.viewer, character, moment).community
