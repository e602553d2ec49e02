"""What a character does with their own domars. Their player may record it."""

from typing import Any

from artifacts.events.handing import HolderRef
from artifacts.events.purses import pay_into
from artifacts.rules.purses import PARTY
from campaign.core.inputs import Name, Points, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import TEXT, Phrase
from campaign.rules.points import Hundredths
from campaign.rules.refusals import Invalid
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import secrets

SPENT = Phrase("purse.spent", "{character:character} spent {domars:points} Ð: {reason}")
GAVE = Phrase("purse.gave", "{character:character} gave {to:character} {domars:points} Ð")
POOLED = Phrase("purse.pooled", "{character:character} gave the party {domars:points} Ð")


class FromOwnPurse(Command):
    character: Character = ask(CharacterRef, label="From the purse of")
    domars: Hundredths = ask(Points)

    def __post_init__(self) -> None:
        if not self.domars:
            raise Invalid("domars", "This must be more than 0.")

    def player_may(self, viewer: Viewer) -> bool:
        return secrets.plays(viewer, self.character.id)


@register
class DomarSpending(FromOwnPurse):
    """Pay for something that leaves no item, such as a night at an inn."""

    kind = "domar_spending"
    label = "Spend domars"
    path = "domar-spendings"

    reason: str = ask(Name, label="On what")

    def plan(self, scene: Scene) -> Outcome:
        who = self.character.id
        return Outcome(
            summary=SPENT(character=who, domars=self.domars, reason=self.reason),
            states=[pay_into(scene.viewer, self.character, -self.domars)],
            about=[About(who, private=True)],
        )


@register
class DomarGift(FromOwnPurse):
    """Give domars to a companion, or put them into the party's purse."""

    kind = "domar_gift"
    label = "Give domars"
    path = "domar-gifts"

    to: Character | None = ask(HolderRef, allow_null=True, anyones=True)
    reason: str = ask(Name, default="")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.to == self.character:
            raise Invalid("to", "That is the same purse.")

    def plan(self, scene: Scene) -> Outcome:
        """As private as the purses: the party's is open to all."""
        viewer, giver, to = scene.viewer, self.character, self.to
        words = {"character": giver.id, "domars": self.domars}
        return Outcome(
            summary=GAVE(to=to.id, **words) if to else POOLED(**words),
            states=[pay_into(viewer, giver, -self.domars), pay_into(viewer, to, self.domars)],
            about=[About(each.id, private=bool(to)) for each in (giver, to) if each],
            details=[TEXT(text=self.reason)] if self.reason else [],
        )

    @classmethod
    def reopened(cls, viewer: Viewer, stored: dict[str, Any]) -> dict[str, Any]:
        return stored | {"to": stored["to"] or PARTY}
