from typing import Any, cast

from artifacts import stacks
from artifacts.events.finds import as_found
from artifacts.events.purses import pay_into
from artifacts.inputs import EntryRef
from artifacts.rules.catalog import CatalogEntry
from campaign.core.inputs import Count, Flag, Name, Points, ask
from campaign.core.inputs.refs import BaseRef
from campaign.core.journal import facts as journal
from campaign.core.journal.commands import Scene, Tab
from campaign.core.journal.happenings import Happening
from campaign.core.journal.planning import command_of
from campaign.core.journal.registry import register
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.models import Base, EventState
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.points import Hundredths, plain
from campaign.rules.refusals import Invalid, Refusal
from characters.events import ShoppingRoll
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import secrets

BOUGHT = Phrase("purchase.bought", "{character:character} bought {find:find}")
COST = Phrase("purchase.cost", "{count:number} × {each:points} Ð = {domars:points} Ð")
PARTY_PAID = Phrase("purchase.party_paid", "The party's purse paid.")
WHERE = Phrase("purchase.where", "At {base:base}")
TOO_FINE = Phrase("above_tech_level", "It is Tech Level {its:roman}, and the base {base:roman}.")


@register
class Purchase(Happening):
    """Buy something: the domars leave a purse, and the buyer holds it."""

    kind = "purchase"
    label = "Buy"
    path = "purchases"
    tabs = (Tab("Purchase"),)
    requestable = True
    gm_fields = ("price", "from_party")
    gm_settles = ("priceless",)

    character: Character = ask(CharacterRef, label="Buyer")
    base: Base | None = ask(BaseRef, default=None, label="At", style={"blank": "Anywhere"})
    catalog: CatalogEntry | None = ask(
        EntryRef, default=None, label="From the catalog", style={"blank": "None: name it below"}
    )
    name: str = ask(Name, default="", label="Or its name")
    quantity: int = ask(Count, default=1, min_value=1, label="How many")
    price: Hundredths | None = ask(
        Points, default=None, label="Price of each", style={"placeholder": "Its own"}
    )
    from_party: bool = ask(Flag, default=False, label="The party's purse pays")

    def __post_init__(self) -> None:
        if not (self.catalog or self.name):
            raise Invalid("name", "Choose an entry of the catalog, or give it a name.")

    def plan(self, scene: Scene) -> Outcome:
        buyer, base = self.character, self.base
        figures: dict[str, Any]
        figures = stacks.figures_of(self.catalog) if self.catalog else {"price": self.price}
        figures |= {"name": self.name} if self.name else {}
        each = figures["price"] if self.price is None else self.price
        if each is None:
            raise Refusal("priceless", "It has no price. The GM must name one.")
        cost, level = each * self.quantity, figures.get("tech_level") or 0
        paid = pay_into(scene.viewer, None if self.from_party else buyer, -cost)
        bought = stacks.make(figures | {"holder_id": buyer.id, "quantity": self.quantity})
        too_fine = base is not None and level > base.tech_level
        return Outcome(
            summary=BOUGHT(character=buyer.id, find=as_found(bought, figures["name"])),
            states=[*bought.states, paid],
            about=[About(buyer.id)],
            details=[
                COST(count=self.quantity, each=each, domars=cost),
                *([PARTY_PAID()] if self.from_party else []),
            ],
            gm_details=[WHERE(base=base.id)] if base else [],  # it may be a secret alliance's
            result={"artifact": bought.id, "domars": plain(cost)},
            warnings=[TOO_FINE(its=level, base=base.tech_level)] if base and too_fine else [],
        )

    def player_may_ask(self, viewer: Viewer) -> bool:
        return secrets.plays(viewer, self.character.id)

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        """Where today's last shopping roll found something for sale, and to whom."""
        rolls = journal.events(viewer, kind=ShoppingRoll.kind).filter(state=EventState.POSTED)
        roll = rolls.filter(day=viewer.campaign.day).order_by("number").last()
        suggested = super().suggest(viewer, adventure)
        if roll and (lucky := [each for each in roll.result["checks"] if each["success"]]):
            base = cast(ShoppingRoll, command_of(viewer, roll)).base
            suggested |= {"character": lucky[0]["character"], "base": base.id}
        return suggested
