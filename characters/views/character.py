from typing import Any

from campaign.core.inputs.refs import start_of_edit
from campaign.core.inputs.shapes import Nothing
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from characters.inputs import CharacterRef, CommunityFilter, NewCharacter, OwnCharacter
from characters.selectors import party, standings
from characters.selectors.climb import climb
from characters.selectors.corrections import corrections
from characters.selectors.ledger import entries_page
from characters.selectors.starts import start_of
from characters.services.characters import (
    create_character,
    edit_character,
    editable_fields,
    reveal_character,
)

LINES_PER_PAGE = 11


class CharacterTab(CampaignPage):
    """One tab of a character's page. Other apps' panels fill all but the first."""

    tab = ""
    live = True
    section = "party"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.template_name = f"characters/{self.tab}.html"

    @property
    def profile(self) -> party.Profile:
        return party.profile(self.viewer, self.kwargs["id"])

    def context(self) -> dict[str, Any]:
        profile = self.profile
        return {
            "title": profile.name,
            "profile": profile,
            "character": profile,
            "tab": self.tab,
        }


class StandingTab(CharacterTab):
    tab = "standing"

    def context(self) -> dict[str, Any]:
        viewer, character = self.viewer, self.profile
        rows = standings.standings_of(viewer, character)
        community = self.filters(CommunityFilter)[0].community
        return super().context() | {
            "cards": [
                (
                    row,
                    standings.effects(viewer, character, row.community.id)
                    if character.sees_private
                    else None,
                )
                for row in rows
            ],
            "corrections": corrections(viewer, character),
            "chart": climb(viewer, rows),
            "community": community,
            "ledger": entries_page(
                viewer, character, self.paging(LINES_PER_PAGE), community=community
            ),
        }


class NewCharacterPage(FormPage):
    shape, ref = NewCharacter, CharacterRef
    fields_template = "characters/new_fields.html"
    gm_only = True
    open_while_hiding = True
    title = "New character"
    section = "party"
    submit = "Add the character"

    def initial(self) -> dict[str, Any]:
        return {"adult": True}

    def save(self, typed: NewCharacter) -> str:
        added = create_character(self.viewer, typed)
        self.say("Added, and hidden." if added.hidden and self.viewer.hiding else f"Added {added}.")
        return self.url("party")


class EditCharacterPage(FormPage):
    ref = CharacterRef
    template_name = "characters/edit.html"
    section = "party"
    delete_route = "character-delete"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.key = self.kwargs["id"]
        self.shape = editable_fields(self.viewer, self.key)
        self.title = f"Edit {self.current()['name']}"

    def current(self) -> dict[str, Any]:
        return start_of_edit(self.viewer, self.shape, CharacterRef, self.key)

    def context(self) -> dict[str, Any]:
        return {"start": start_of(self.viewer, self.key)} if self.viewer.is_gm else {}

    def save(self, typed: OwnCharacter) -> str:
        return edit_character(self.viewer, self.key, typed).get_absolute_url()


class RevealPage(FormPage):
    shape = Nothing
    gm_only = True
    section = "party"
    submit = "Reveal"
    intro = "The players will see them, their standings and what they have done."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.title = f"Reveal {party.profile(self.viewer, self.kwargs['id'])}"

    def save(self, typed: Nothing) -> str:
        character = reveal_character(self.viewer, self.kwargs["id"])
        self.say(f"The players now know of {character}.")
        return character.get_absolute_url()
