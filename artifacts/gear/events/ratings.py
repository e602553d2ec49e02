"""The GM sets a character's budget, and their player spreads it."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from artifacts.gear import facts
from artifacts.gear.events.base import LOADOUT, GearEvent
from artifacts.gear.inputs import MOST_CATEGORIES, MOST_POINTS, RatingName, RatingRow
from artifacts.gear.rules import ratings
from artifacts.gear.rules.ratings import USUAL_CAP, Loadout, in_words
from campaign.core.inputs import Count, Many, Rows, ask
from campaign.core.journal.commands import Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import Phrase, listed
from campaign.rules.refusals import Invalid, Refusals
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import secrets

BUDGETED = Phrase("gear.budgeted", "{character:character} has {points:Gear Point|Gear Points}")
SUM = Phrase(
    "gear.sum",
    "{budget} Budget Points + Charisma modifier {modifier} + special {special} + base {base}",
)
BROKEN = Phrase("gear.broken", "{problem} Their ratings stand until they are spread again.")
SPREAD = Phrase("gear.spread", "{character:character} spread {spent} of {points} Gear Points")
RATED = Phrase("gear.rated", "Ratings: {ratings}")
POOLED = Phrase("gear.pooled", "Given to the party: {ratings}")


@register
class GearBudget(GearEvent):
    """What a character's class levels and abilities add to their Gear Points."""

    kind = "gear_budget"
    label = "Gear budget"
    path = "gear-budgets"

    character: Character = ask(CharacterRef)
    budget_points: int = ask(
        Count, max_value=MOST_POINTS, label="Budget Points", hint="From class levels."
    )
    special: int = ask(
        Count, default=0, min_value=-MOST_POINTS, max_value=MOST_POINTS, label="Special bonuses"
    )
    cap: int = ask(Count, default=USUAL_CAP, max_value=MOST_POINTS, label="Highest rating")
    extra_categories: Sequence[str] = ask(
        Many,
        of=RatingName,
        most=MOST_CATEGORIES,
        default=(),
        hint="Those that an ability adds, with commas: animals, cyberware.",
    )

    def plan(self, scene: Scene) -> Outcome:
        character = self.character
        loadout = ratings.with_categories(
            facts.loadout(scene.viewer, character.id),
            ratings.added_categories(self.extra_categories),
        )
        loadout = replace(
            loadout, budget_points=self.budget_points, special=self.special, cap=self.cap
        )
        base = scene.rules.gear_base
        points = ratings.gear_points(loadout, charisma=character.charisma, base=base)
        modifier = ratings.charisma_modifier(character.charisma)
        return Outcome(
            summary=BUDGETED(character=character.id, points=points),
            details=[
                SUM(budget=self.budget_points, modifier=modifier, special=self.special, base=base)
            ],
            warnings=[BROKEN(problem=each.detail) for each in ratings.problems(loadout, points)],
            states=[LOADOUT.becomes(character.id, asdict(loadout))],
            about=[About(character.id)],
            result={"gear_points": points},
        )


@register
class GearRatings(GearEvent):
    """Spread a character's Gear Points. A rating that is left out is 0."""

    kind = "gear_ratings"
    label = "Spread Gear Points"
    path = "gear-ratings"
    template = "gear/ratings_fields.html"

    character: Character = ask(CharacterRef)
    ratings: Sequence[RatingRow] = ask(Rows, of=RatingRow, most=2 * MOST_CATEGORIES)

    def player_may(self, viewer: Viewer) -> bool:
        return secrets.plays(viewer, self.character.id)

    def loadout(self, viewer: Viewer) -> Loadout:
        """The character's loadout as typed, whatever rules that breaks."""
        before = facts.loadout(viewer, self.character.id)
        unrated = list(before.rating_names)
        for place, row in enumerate(self.ratings):
            if row.name not in unrated:
                choices = listed(list(before.rating_names), "or")
                raise Invalid(f"ratings.{place}.name", f"Name one of {choices}, and each once.")
            unrated.remove(row.name)
        return replace(
            before,
            ratings={row.name: row.rating for row in self.ratings if row.rating},
            pooled={row.name: row.pooled for row in self.ratings if row.pooled},
        )

    def plan(self, scene: Scene) -> Outcome:
        character, loadout = self.character, self.loadout(scene.viewer)
        base = scene.rules.gear_base
        points = ratings.gear_points(loadout, charisma=character.charisma, base=base)
        if problems := ratings.problems(loadout, points):
            raise Refusals(problems)
        return Outcome(
            summary=SPREAD(character=character.id, spent=loadout.spent, points=points),
            details=[
                phrase(ratings=[f"{in_words(name)} {rating}" for name, rating in spread.items()])
                for phrase, spread in ((RATED, loadout.ratings), (POOLED, loadout.pooled))
                if spread
            ],
            states=[LOADOUT.becomes(character.id, asdict(loadout))],
            about=[About(character.id)],
        )
