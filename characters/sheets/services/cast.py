"""The characters and communities that a sheet names: found, or else planned and then made."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from campaign.core.facts import all_communities
from campaign.core.saving import save_fields
from campaign.core.viewer import Viewer
from campaign.models import Community, new_id
from campaign.rules.refusals import Invalid, Refusal
from campaign.table.inputs.places import CommunityFields
from campaign.table.services.places import save_community
from characters import facts
from characters.inputs import NewCharacter, Origin
from characters.models import Character
from characters.rules.kinds import Kind
from characters.services.characters import create_character, must_take_players
from characters.sheets.rules.cells import Name
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.names import NEW, Identities
from characters.sheets.rules.reading import Reading
from characters.sheets.rules.roster import Listed
from characters.signals import alliance_imported

Start = TypeVar("Start", bound=Origin)

_HIDING = {"yes": "Hide it from the players", "no": "Leave it known"}


@contextmanager
def blaming(row: int | None, findings: Findings) -> Iterator[None]:
    """What the rules turn down is a problem of this row, and the other rows are still tried."""
    try:
        yield
    except (Invalid, Refusal) as error:
        findings.problem(error.detail, row)


class Cast:
    """For a reading whose names are all settled. New rows stay unsaved until `store`."""

    def __init__(self, viewer: Viewer, reading: Reading, findings: Findings) -> None:
        self.viewer, self.findings = viewer, findings
        self.characters = dict(facts.all_characters(viewer))
        self.communities = dict(all_communities(viewer))
        self.new_characters: dict[str, NewCharacter] = {}
        self.new_communities: list[str] = []
        self.to_hide: list[str] = []
        self.who, newcomers = _with_ids(reading.characters)
        self.where, new_places = _with_ids(reading.communities)
        balances = [balance for listed in reading.roster for balance in listed.balances.values()]
        hidden = {self.where[b.community.key] for b in balances if b.hidden and b.community}
        cryptic = {self.where[b.community.key] for b in balances if b.cryptic and b.community}
        for key, name in new_places.items():
            self.communities[key] = Community(
                id=key, name=name.text, hidden=key in hidden, cryptic=key in cryptic
            )
            self.new_communities.append(key)
        for key, community in self.communities.items():
            if key in hidden:
                self._offer_to_hide(community, "hidden, and here the players know of it")
            elif key in cryptic and not community.cryptic:
                self._offer_to_hide(community, "cryptic, and here all can read its standings")
        roster = {self.who[listed.name.key]: listed for listed in reading.roster}
        for key, name in newcomers.items():
            with blaming(name.row, findings):
                self._plan_character(key, name, roster.get(key) or Listed(name))

    def character(self, name: Name) -> Character:
        return self.characters[self.who[name.key]]

    def community(self, name: Name | None) -> Community | None:
        return self.communities[self.where[name.key]] if name else None

    def turns_out_to_be(self, new: str, former: str) -> bool:
        """Ask whether a new community is one that has been renamed, in the sheet or here."""
        spellings = [said for said, key in self.where.items() if key == new]
        name, old = self.communities[new].name, self.communities[former].name
        question = f"An earlier import had the same awards with {old}. Which community is “{name}”?"
        options = {former: old, NEW: "A new community"}
        if self.findings.ask(f"community-{spellings[0]}", question, options) == NEW:
            return False
        self.where |= dict.fromkeys(spellings, former)
        self.new_communities.remove(new)
        return True

    def store(self) -> None:
        """A new community gets another id when saved. `communities` keeps the planned one."""
        for key in self.new_communities:
            planned = self.communities[key]
            typed = CommunityFields(name=planned.name, hidden=planned.hidden)
            made = save_community(self.viewer, typed)
            if planned.cryptic:
                made = save_fields(Community, self.viewer, made.id, {"cryptic": True})
                alliance_imported.send(Community, viewer=self.viewer, community=made)
            self.communities[key] = made
        for key in self.to_hide:
            save_fields(Community, self.viewer, key, {"hidden": True})
        for key, new in self.new_characters.items():
            self.characters[key] = create_character(self.viewer, self.as_stored(new), id=key)

    def as_stored(self, origin: Start) -> Start:
        home, cover = (c and self.communities[c.id] for c in (origin.community, origin.cover))
        return replace(origin, community=home, cover=cover)

    def _plan_character(self, key: str, name: Name, listed: Listed) -> None:
        new = NewCharacter(
            name=name.text,
            kind=listed.kind or Kind.OTHER,
            charisma=NewCharacter.charisma if listed.charisma is None else listed.charisma,
            adult=listed.adult,
            hidden=bool(listed.hidden_character),
            community=self.community(listed.member_of),
            secret=bool(listed.secret or listed.cover),
            cover=self.community(listed.cover),
        )
        must_take_players(new.community)
        must_take_players(new.cover)
        self.new_characters[key] = new
        self.characters[key] = Character(id=key, name=new.name, rite_day=0 if new.adult else None)

    def _offer_to_hide(self, community: Community, differs: str) -> None:
        """Every campaign starts with the thirteen in the open. One in use may be known by now."""
        if community.hidden:
            return
        ledgers = facts.all_ledgers(self.viewer).values()
        default = None if any(community.id in each for each in ledgers) else "yes"
        question = f"The sheet has {community} as {differs}."
        if (
            self.findings.ask(f"hide-{community.name.casefold()}", question, _HIDING, default)
            == "yes"
        ):
            self.to_hide.append(community.id)


def _with_ids(meant: Identities) -> tuple[dict[str, str], dict[str, Name]]:
    """An id for each spelling, and the name of each id that is new."""
    fresh = {each: new_id() for each in meant.values() if isinstance(each, Name)}
    ids = {said: fresh[each] if isinstance(each, Name) else each for said, each in meant.items()}
    return ids, {key: name for name, key in fresh.items()}
