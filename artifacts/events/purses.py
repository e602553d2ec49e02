"""Sales, and the GM's adjustments of purses."""

from collections.abc import Sequence

from django.db.models import QuerySet

from artifacts import facts
from artifacts.events.base import Parting
from artifacts.models import Purse
from artifacts.rules.purses import PARTY, check_funds, proceeds
from artifacts.rules.veil import veiled, veiled_refusals
from campaign.core.inputs import Flag, Many, Name, Points, ask
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.happenings import Happening
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject
from campaign.core.viewer import Viewer
from campaign.models import Link
from campaign.rules.outcomes import About, Audience, NewState, Outcome
from campaign.rules.phrases import TEXT, Phrase
from campaign.rules.points import Hundredths, plain
from campaign.rules.refusals import Invalid
from characters.inputs import AnyCharacterRef, CharacterRef
from characters.models import Character
from characters.selectors import secrets

SOLD = Phrase("sale.sold", "{character:character} sold {count:times}{item:artifact}")
FETCHED = Phrase("sale.fetched", "{count:number} × {each:points} Ð = {domars:points} Ð")
FETCHED_SOME = Phrase("sale.fetched_some", "The price went into their purse.")
OWN_PURSES = Phrase("purse.own", "{domars:signed} Ð for {characters:character}")
PARTY_PURSE = Phrase("purse.party", "{domars:signed} Ð for the party")


def _count_domars(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    Purse.objects.update_or_create(
        campaign=viewer.campaign,
        character_id=None if key == PARTY else key,
        defaults={"domars": sum(history.values_list("state", flat=True))},
    )


# A link holds what its event added or took, so that any one of them can be voided.
PURSE = Subject("purse", _count_domars, chained=False)


def pay_into(viewer: Viewer, character: Character | None, domars: Hundredths) -> NewState:
    """A character's purse or the party's. A negative sum is taken out, if it is there."""
    key = character.id if character else None
    whose = character.name if character else "The party"
    check_funds(whose, facts.all_purses(viewer)[key], domars)
    return PURSE.becomes(key or PARTY, domars)


@register
class Sale(Parting, Happening):
    """Sell some of a stack. The domars go into the seller's purse."""

    kind = "sale"
    label = "Sell"
    path = "sales"
    tabs = (Tab("Sale"),)
    requestable = True
    gm_fields = ("price",)
    gm_settles = ("priceless",)

    character: Character = ask(CharacterRef, label="Seller")
    price: Hundredths | None = ask(
        Points, default=None, label="Price of each", style={"placeholder": "Its own"}
    )

    def plan(self, scene: Scene) -> Outcome:
        stack = self.artifact
        move = self.spend(scene, by=self.character)
        each = stack.price if self.price is None else self.price
        with veiled_refusals(identified=stack.identified):
            domars = proceeds(each, move.quantity, named=self.price is not None)
        fetched = FETCHED(count=move.quantity, each=each, domars=domars)
        if not stack.identified:
            fetched = veiled(stack.id, [fetched], meanwhile=FETCHED_SOME())
        outcome = Outcome(
            summary=SOLD(character=self.character.id, **self.items(move.quantity)),
            states=[*move.states, pay_into(scene.viewer, self.character, domars)],
            about=[About(self.character.id)],
            details=[fetched],
            gm_result={"domars": plain(domars)},
        )
        return self.with_contents(scene, move, outcome)

    def player_may_ask(self, viewer: Viewer) -> bool:
        return secrets.plays(viewer, self.character.id)


@register
class PurseAdjustment(Command):
    """Put domars into purses, or take them out."""

    kind = "purse_adjustment"
    label = "Adjust a purse"
    path = "purse-adjustments"

    characters: Sequence[Character] = ask(
        Many,
        of=AnyCharacterRef,
        default=(),
        label="Whose purse",
        hint="With nobody chosen, it is the party's.",
    )
    domars: Hundredths = ask(
        Points, negative=True, label="Domars each", hint="With a minus sign to take them out."
    )
    from_party: bool = ask(
        Flag, default=False, label="They come out of the party's purse, or go into it"
    )
    reason: str = ask(Name)

    def __post_init__(self) -> None:
        if self.from_party and not self.characters:
            raise Invalid("characters", "Choose who is paid from the party's purse.")

    def plan(self, scene: Scene) -> Outcome:
        ids = [character.id for character in self.characters]
        states = [pay_into(scene.viewer, each, self.domars) for each in self.characters]
        details = [OWN_PURSES(domars=self.domars, characters=ids)] if ids else []
        shared = self.from_party or not ids
        if shared:
            domars = -self.domars * len(ids) if ids else self.domars
            states.append(pay_into(scene.viewer, None, domars))
            details.append(PARTY_PURSE(domars=domars))
        return Outcome(
            summary=TEXT(text=self.reason),
            states=states,
            about=[About(each, private=not shared) for each in ids],
            audience=Audience.EVERYONE if shared else Audience.MENTIONED,
            details=details,
        )
