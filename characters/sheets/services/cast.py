"""The characters and communities that a sheet names: found, or else made."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaign.core.facts import all_communities
from campaign.core.viewer import Viewer
from campaign.models import Community
from campaign.rules.refusals import Invalid, Refusal
from campaign.table.inputs.places import CommunityFields
from campaign.table.services.places import save_community
from characters import facts
from characters.inputs import NewCharacter
from characters.models import Character
from characters.rules.kinds import Kind
from characters.selectors import party
from characters.services.characters import create_character
from characters.sheets.rules.cells import name_key
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.names import Known, identify
from characters.sheets.rules.reading import Reading
from characters.sheets.rules.roster import Listed
from characters.sheets.rules.table import Name


@contextmanager
def blaming(row: int | None, findings: Findings) -> Iterator[None]:
    """What the rules turn down is a problem of this row, and the other rows are still tried."""
    try:
        yield
    except (Invalid, Refusal) as error:
        findings.problem(error.detail, row)


class Cast:
    """Making one only asks. `complete` writes, once every name is settled."""

    def __init__(self, viewer: Viewer, reading: Reading, findings: Findings) -> None:
        self.viewer, self.reading, self.findings = viewer, reading, findings
        self.new_characters: list[Character] = []
        self.new_communities: list[Community] = []
        self._characters = dict(facts.all_characters(viewer))
        self._communities = dict(all_communities(viewer))
        labels = party.names(viewer)
        characters = {key: Known(each.name, labels[key]) for key, each in self._characters.items()}
        communities = {key: Known(each.name, each.name) for key, each in self._communities.items()}
        self._who = identify(
            "character", reading.characters(), characters, findings, expected=bool(reading.log)
        )
        self._where = identify("community", reading.communities(), communities, findings)

    def character(self, name: Name) -> Character:
        return self._characters[str(self._who[name_key(name.text)])]

    def community(self, name: Name) -> Community:
        return self._communities[str(self._where[name_key(name.text)])]

    def complete(self) -> None:
        for spelling, meant in self._where.items():
            if isinstance(meant, Name):
                community = save_community(self.viewer, CommunityFields(name=meant.text))
                self._where[spelling], self._communities[community.id] = community.id, community
                self.new_communities.append(community)
        roster = {name_key(listed.name.text): listed for listed in self.reading.roster}
        for spelling, meant in self._who.items():
            if isinstance(meant, Name):
                with blaming(meant.row, self.findings):
                    character = self._create(roster.get(spelling) or Listed(meant))
                    self._who[spelling], self._characters[character.id] = character.id, character
                    self.new_characters.append(character)
            elif spelling in roster:
                self._compare(roster[spelling], self._characters[meant])
        self.viewer.forget()

    def _create(self, listed: Listed) -> Character:
        new = NewCharacter(
            name=listed.name.text,
            kind=listed.kind or Kind.OTHER,
            charisma=NewCharacter.charisma if listed.charisma is None else listed.charisma,
            adult=listed.adult,
            community=self.community(listed.member_of) if listed.member_of else None,
            secret=bool(listed.secret or listed.cover),
            cover=self.community(listed.cover) if listed.cover else None,
        )
        return create_character(self.viewer, new)

    def _compare(self, listed: Listed, character: Character) -> None:
        """An import changes only what voiding it can put back."""
        home = self.community(listed.member_of).id if listed.member_of else None
        sides = {
            "kind": (listed.kind, character.kind),
            "Charisma": (listed.charisma, character.charisma),
            "membership": (home, character.community_id),
        }
        for what, (sheet, here) in sides.items():
            if sheet not in (None, here):
                said = (
                    f"{character} has another {what} here, and keeps it. Change it on their page."
                )
                self.findings.note(said, listed.name.row)
