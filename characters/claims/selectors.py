"""Who is free to be played, and who has asked to play whom."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from campaign.core.inputs.fields import label_of
from campaign.core.selectors import places, table
from campaign.core.viewer import Viewer, per_viewer
from campaign.requests.models import State
from characters.claims import facts
from characters.claims.models import Claim
from characters.selectors import party
from characters.selectors.party import Profile


@dataclass(frozen=True)
class KnownClaim:
    id: str
    asked_by: str
    name: str
    character: str | None
    proposal: dict[str, Any] | None
    particulars: list[str]  # the proposal, in words
    note: str
    state: str
    reason: str
    answered_at: datetime | None
    rivals: list[str]  # others who wait for the same character; only a GM sees their claims
    obstacle: str  # why it cannot be approved as things stand; for a GM

    @property
    def waits(self) -> bool:
        return self.state == State.WAITING


def is_free(character: Profile) -> bool:
    return character.active and not (character.player or character.npc or character.hidden)


def free_characters(viewer: Viewer) -> list[Profile]:
    return [each for each in party.profiles(viewer).values() if is_free(each)]


@per_viewer
def claims(viewer: Viewer) -> dict[str, KnownClaim]:
    """The oldest first."""
    rows = facts.claims(viewer)
    waiting = [row for row in rows.values() if row.state == State.WAITING]
    return {key: _known(viewer, row, waiting) for key, row in rows.items()}


def waiting(viewer: Viewer) -> list[KnownClaim]:
    return [each for each in claims(viewer).values() if each.waits]


def _known(viewer: Viewer, row: Claim, waiting: list[Claim]) -> KnownClaim:
    same = (each for each in waiting if row.character_id and each.character_id == row.character_id)
    return KnownClaim(
        id=row.id,
        asked_by=_asker(viewer, row),
        name=row.name,
        character=row.character_id,
        proposal=row.proposal,
        particulars=_in_words(viewer, row.proposal) if row.proposal else [],
        note=row.note,
        state=row.state,
        reason=row.reason,
        answered_at=row.answered_at,
        rivals=[_asker(viewer, each) for each in same if each != row],
        obstacle=_obstacle(viewer, row) if viewer.sees_secrets and row in waiting else "",
    )


def _asker(viewer: Viewer, row: Claim) -> str:
    if viewer.username and viewer.seat and viewer.seat.id == row.seat_id:
        return viewer.username
    return str(table.seats(viewer).get(row.seat_id, ""))


def _in_words(viewer: Viewer, proposal: dict[str, Any]) -> list[str]:
    home = places.known(viewer, proposal["community"])
    return [
        label_of(proposal["kind"]),
        f"Charisma {proposal['charisma']}",
        *([] if proposal["adult"] else ["a child"]),
        f"of {home or 'no community'}",
    ]


def _obstacle(viewer: Viewer, row: Claim) -> str:
    if row.proposal:
        home = row.proposal["community"]
        gone = home and not places.known(viewer, home)
        return f"The community of {row.name} has been deleted." if gone else ""
    character = party.profiles(viewer).get(row.character_id or "")
    if character is None:
        return f"{row.name} has been deleted."
    if is_free(character):
        return ""
    now = "an NPC" if character.npc else "hidden" if character.hidden else character.state
    return f"{character} is {now} now, so cannot be claimed."
