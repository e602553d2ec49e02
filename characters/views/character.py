from typing import Any

from campaign.core.inputs.shapes import as_typed
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from characters.inputs import CommunityFilter, NewCharacter, OwnCharacter
from characters.selectors import party, standings
from characters.selectors.climb import climb
from characters.selectors.ledger import ledger_page
from characters.services.characters import create_character, edit_character, editable_fields
from characters.views.shared import SharedPage

LINES_PER_PAGE = 10


class CharacterTab(SharedPage):
    """One tab of a character's page. Other apps' panels fill all but the first."""

    tab = ""
    section = "party"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.template_name = f"characters/{self.tab}.html"

    @property
    def profile(self) -> party.Profile:
        return one(party.profiles(self.viewer), self.kwargs["id"])

    def context(self) -> dict[str, Any]:
        profile = self.profile
        return {
            "title": profile.name,
            "profile": profile,
            "character": profile.character,
            "tab": self.tab,
        }


class StandingTab(CharacterTab):
    tab = "standing"

    def context(self) -> dict[str, Any]:
        viewer, profile, character = self.viewer, self.profile, self.profile.character
        rows = standings.standings_of(viewer, character)
        community = self.filters(CommunityFilter)[0].community
        return super().context() | {
            "cards": [
                (
                    row,
                    standings.effects(viewer, character, row.community)
                    if profile.sees_private
                    else None,
                )
                for row in rows
            ],
            "chart": climb(viewer, rows),
            "community": community,
            "ledger": ledger_page(
                viewer, character, self.paging(LINES_PER_PAGE), community=community
            ),
        }


class NewCharacterPage(FormPage):
    shape = NewCharacter
    fields_template = "characters/new_fields.html"
    gm_only = True
    title = "New character"
    section = "party"
    submit = "Add the character"

    def initial(self) -> dict[str, Any]:
        return {"adult": True}

    def save(self, typed: NewCharacter) -> str:
        self.say(f"Added {create_character(self.viewer, typed)}.")
        return self.url("party")


class EditCharacterPage(FormPage):
    section = "party"
    delete_route = "character-delete"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.must_see_secrets()
        character = party.character(self.viewer, self.kwargs["id"])
        self.shape = editable_fields(self.viewer, character)
        self.title = f"Edit {character}"

    def current(self) -> dict[str, Any]:
        return as_typed(self.shape, party.character(self.viewer, self.kwargs["id"]))

    def save(self, typed: OwnCharacter) -> str:
        character = party.character(self.viewer, self.kwargs["id"])
        return edit_character(self.viewer, character, typed).get_absolute_url()
