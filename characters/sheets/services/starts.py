"""Where a roster says something else of a character than the campaign does."""

from dataclasses import replace

from campaign.rules.phrases import listed as in_a_list
from characters import facts
from characters.inputs import Origin
from characters.models import Character
from characters.rules.membership import Belonging
from characters.services.origins import preview_origin
from characters.sheets.rules.headings import Role
from characters.sheets.rules.reading import Reading
from characters.sheets.rules.roster import Listed
from characters.sheets.services.cast import Cast, blaming

_STARTS = {"keep": "Keep it as it is here", "correct": "Correct it, as if it had always been so"}


def note_other_traits(cast: Cast, listed: Listed, character: Character) -> None:
    sides = {
        "kind": (listed.kind, character.kind),
        "Charisma": (listed.charisma, character.charisma),
    }
    for what, (sheet, here) in sides.items():
        if sheet not in (None, here):
            said = f"{character} has another {what} here, and keeps it. Change it on their page."
            cast.findings.note(said, listed.name.row)


def corrected_start(
    cast: Cast, reading: Reading, listed: Listed, character: Character
) -> Origin | None:
    """Offered where the sheet has neither how they started nor how they are now."""
    findings, row, here = cast.findings, listed.name.row, character.belonging
    sheet = _belonging(cast, reading, listed, here)
    if sheet == here:
        return None
    differs = (
        f"The sheet has {character} as {_in_words(cast, sheet)}, "
        f"and here they are {_in_words(cast, here)}."
    )
    if sheet == facts.all_memberships(cast.viewer)[character.id][0].belonging:
        findings.note(f"{differs} They have moved since, and that stays.", row)
        return None
    question = f"{differs} Was their start a slip?"
    if findings.ask(f"start-{listed.name.key}", question, _STARTS, "keep") == "keep":
        findings.note(f"{differs} That stays, unless you choose to correct their start.", row)
        return None
    with blaming(row, findings):
        home, cover = (cast.communities.get(key or "") for key in (sheet.community, sheet.cover))
        origin = Origin(
            adult=character.born_adult, community=home, secret=sheet.secret, cover=cover
        )
        if not {*sheet.own} & {*cast.new_communities}:
            deeds = preview_origin(cast.viewer, character.id, origin).deeds
            if told := [f"“{each.summary}”" for each in deeds[:8]]:
                findings.note(f"These keep the points that they gave: {in_a_list(told)}.", row)
        return origin
    return None


def _belonging(cast: Cast, reading: Reading, listed: Listed, here: Belonging) -> Belonging:
    """What the sheet has no column for is as it is here."""
    home, cover = (cast.where[n.key] if n else None for n in (listed.member_of, listed.cover))
    said = here
    # With none of these, the one community in a row is only where a standing is.
    if home and any(map(reading.has, (Role.MEMBER_OF, Role.SECRET, Role.COVER))):
        said = here if home == here.community else Belonging(home)
    if reading.has(Role.SECRET) or cover:
        said = replace(said, secret=bool(listed.secret or cover))
    if reading.has(Role.COVER) or not said.secret:
        said = replace(said, cover=cover)
    return said


def _in_words(cast: Cast, belonging: Belonging) -> str:
    if belonging.community is None:
        return "a wanderer"
    member = f"a {'secret ' * belonging.secret}member of {cast.communities[belonging.community]}"
    return (
        f"{member} with {cast.communities[belonging.cover]} as cover" if belonging.cover else member
    )
