"""The turns of a character's life: the rite, death or retirement, and where paper left off."""

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from campaign.core.facts import all_communities
from campaign.core.inputs import Choice, Flag, Numeral, Points, ask
from campaign.core.inputs.refs import CommunityRef
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.happenings import Chapter, Happening
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.viewer import Viewer
from campaign.models import Community, Link
from campaign.rules.outcomes import About, NewLine, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.points import Hundredths
from campaign.rules.refusals import Refusal
from campaign.rules.time import BEFORE_ALL_ELSE
from characters import facts, signals
from characters.inputs import AnyCharacterRef, CharacterRef
from characters.models import Character
from characters.rules.kinds import State
from characters.selectors.party import profiles

CAME_OF_AGE = Phrase("rite.passed", "{character:character} passed the rite of passage")
ADULT_NOW = Phrase("rite.adult", "Rank 1 with every community; banked points now buy ranks")
OPENED = Phrase("opening.opened", "Opening balance of {character:character}")
CARRIED = Phrase("opening.carried", "carried over from paper: Rank {rank} and {points:points}")
FATES = {
    State.ACTIVE: Phrase("fate.active", "{character:character} is in play again"),
    State.RETIRED: Phrase("fate.retired", "{character:character} retired"),
    State.DEAD: Phrase("fate.dead", "{character:character} died"),
}


def _date_rite(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    day, number = history.values_list("day", "number").first() or (None, None)
    if facts.all_characters(viewer)[key].born_adult:
        day, number = BEFORE_ALL_ELSE
    Character.objects.filter(id=key).update(rite_day=day, rite_number=number)
    ledgers().replay_all(viewer, key)


def _seal_fate(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    Character.objects.filter(id=key).update(state=last_state(history, State.ACTIVE))


RITE = Subject("rite", _date_rite, chained=False)
# A death in combat has the combat's place, however much later a close or amendment records it.
FATE = Subject(
    facts.FATE_SUBJECT,
    _seal_fate,
    chained=False,
    order=("day", Coalesce("event__cause__number", "number"), "number"),
)


@register
class Rite(Happening):
    """The rite of passage: Rank 1 with every community, present and future."""

    kind = "rite"
    label = "Rite of passage"
    path = "rites"
    previews_in_public = True
    tabs = (Tab("Rite of passage"),)
    rehearsed = True

    character: Character = ask(CharacterRef)

    def plan(self, scene: Scene) -> Outcome:
        character = self.character
        if character.rite is not None:
            raise Refusal("already_adult", f"{character} has had the rite. It happens only once.")
        home = facts.belonging_at(scene.viewer, character, scene.moment).own
        opened = facts.all_ledgers(scene.viewer)[character.id]
        return Outcome(
            summary=CAME_OF_AGE(character=character.id),
            # Lines of 0, so that each ledger shows where its banked points went.
            lines=[
                NewLine(character.id, community, 0, [ADULT_NOW()])
                for community in all_communities(scene.viewer)
                if community in home or community in opened
            ],
            states=[RITE.becomes(character.id)],
            about=[About(character.id)],
        )

    @classmethod
    def offered(cls, viewer: Viewer) -> bool:
        return not all(each.adult for each in profiles(viewer).values())


@register
class Fate(Happening):
    """Death, retirement, or a return to play."""

    kind = "fate"
    label = "Death or retirement"
    path = "fates"
    chapter = Chapter.FATES
    previews_in_public = True
    tabs = (Tab("Death or retirement"),)

    character: Character = ask(AnyCharacterRef)
    state: State = ask(Choice, of=State, label="Is now")
    return_things: bool = ask(Flag, default=False, label="Return their things to the party")

    def is_news(self, scene: Scene) -> bool:
        """Nobody dies twice running, even if the second death is dated before the first."""
        history = FATE.history(scene.viewer, self.character.id).values_list("day", "state")
        fates = [(0, State.ACTIVE), *history]
        before = [state for day, state in fates if day <= scene.day][-1]
        after = next((state for day, state in fates if day > scene.day), None)
        return self.state != before and not (self.state == after == State.DEAD)

    def plan(self, scene: Scene) -> Outcome:
        if not self.is_news(scene):
            raise Refusal(
                f"already_{self.state}",
                f"{self.character} is {self.state} already. To change when or how, amend that.",
            )
        if self.state != State.DEAD:
            signals.living_on.send(Fate, scene=scene, character=self.character)
        return Outcome(
            summary=FATES[self.state](character=self.character.id),
            states=[FATE.becomes(self.character.id, self.state)],
            about=[About(self.character.id)],
        )


@register
class OpeningBalance(Command):
    """Set a rank and its box outright, for a campaign that began on paper."""

    kind = "opening_balance"
    label = "Opening balance"
    path = "opening-balances"
    previews_in_public = True

    character: Character = ask(AnyCharacterRef)
    community: Community = ask(CommunityRef)
    rank: int = ask(Numeral)
    points: Hundredths = ask(Points, label="Points in the box")

    def plan(self, scene: Scene) -> Outcome:
        character, rite = self.character, self.character.rite
        if self.rank and (rite is None or rite > scene.moment):
            raise Refusal(
                "not_adult",
                f"{character} is a child at this point, so Rank 0. If they were an adult all "
                "along, correct their start on their Edit page.",
            )
        steps = [CARRIED(rank=self.rank, points=self.points)]
        return Outcome(
            summary=OPENED(character=character.id),
            lines=[NewLine(character.id, self.community.id, self.points, steps, self.rank)],
        )
