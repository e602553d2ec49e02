"""What can be prepared. An app registers a shape for each type, from its `events`."""

from typing import Any, ClassVar, TypeVar

from campaign.core.inputs import Name, Shape, ask
from campaign.core.inputs.notes import ask_gm_note
from campaign.core.inputs.refs import AdventureRef
from campaign.core.journal.commands import Command
from campaign.core.viewer import Viewer
from campaign.models import Adventure

P = TypeVar("P", bound="Preparation")


class Preparation(Shape):
    """A subclass adds those fields of its event that can be known beforehand."""

    do_not_call_in_templates: ClassVar[bool] = True

    noun: ClassVar[str]  # stored with each, so never renamed
    becomes: ClassVar[type[Command]]
    buttons: ClassVar[dict[str, str]]  # by the tab of the adventure screen that each fills in
    template: ClassVar[str] = "journal/prepared_fields.html"
    earns_points: ClassVar[bool] = True

    name: str = ask(Name, hint="The players read it only once it has happened.")
    adventure: Adventure | None = ask(
        AdventureRef, default=None, style={"blank": "None yet: keep it for later"}
    )
    gm_note: str = ask_gm_note()

    def filled_in(self) -> dict[str, Any]:
        """Its event's input, as far as it is known."""
        raise NotImplementedError

    def outline(self, viewer: Viewer) -> str:
        """What is in it, in a line."""
        raise NotImplementedError


preparations: dict[str, type[Preparation]] = {}


def preparable(shape: type[P]) -> type[P]:
    """Give a type its form, its API routes and its place on the adventure screen."""
    preparations[shape.noun] = shape
    return shape
