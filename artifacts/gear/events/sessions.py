"""Game sessions, and the spending cash that lasts for one."""

from dataclasses import asdict

from artifacts.gear import facts
from artifacts.gear.events.base import CASH, GearEvent
from artifacts.gear.facts import GAME_SESSION
from artifacts.gear.rules import cash
from artifacts.gear.rules.cash import Cash
from artifacts.gear.rules.ratings import SPENDING_CASH
from campaign.core.inputs import Count, Flag, Name, ask
from campaign.core.journal.commands import Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About, Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Refusal
from characters.facts import all_characters
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import secrets

MOST_CREDITS = 100_000_000

STARTED = Phrase("session.started", "A game session started")
ENDED = Phrase("session.ended", "The game session ended")
ALLOWED = Phrase("session.allowed", "{character:character} has {credits:credit|credits} to spend")
LAPSED = Phrase("session.lapsed", "{character:character} lost {credits:credit|credits} unspent")
RENTAL_LAPSED = Phrase("session.rental_lapsed", "{character:character} no longer rents {things}")
SPENT = Phrase("cash.spent", "{character:character} spent {credits:credit|credits} on {what}")
RENTED = Phrase("cash.rented", "{character:character} rented {what} for {credits:credit|credits}")
LEFT = Phrase("cash.left", "{credits:credit|credits} left this session")


@register
class SessionStart(GearEvent):
    """Start a game session. Everyone gets their spending cash, and any from before lapses."""

    kind = "session_start"
    label = "Start a game session"
    path = "session-starts"

    def plan(self, scene: Scene) -> Outcome:
        viewer = scene.viewer
        running = facts.session_is_running(viewer)
        playing = {each.id for each in facts.in_play(viewer)}
        purses: dict[str, Cash] = {}
        for key in all_characters(viewer):
            before = facts.cash(viewer, key)
            rating = facts.loadout(viewer, key).rating(SPENDING_CASH) if key in playing else 0
            after = cash.start_session(cash.end_session(before) if running else before, rating)
            if after != before or after.credits:
                purses[key] = after
        return Outcome(
            summary=STARTED(),
            details=[
                ALLOWED(character=key, credits=purse.credits)
                for key, purse in purses.items()
                if purse.credits and key not in secrets.hidden_characters(viewer)
            ],
            states=[
                GAME_SESSION.becomes("", True),
                *(CASH.becomes(key, asdict(purse)) for key, purse in purses.items()),
            ],
            audience=Audience.EVERYONE,
        )


@register
class SessionEnd(GearEvent):
    """End the game session. What is left of spending cash lapses, and so does what it rented."""

    kind = "session_end"
    label = "End the game session"
    path = "session-ends"

    def plan(self, scene: Scene) -> Outcome:
        viewer = scene.viewer
        _require_session(viewer)
        states, lapses = [GAME_SESSION.becomes("", False)], []
        for key in all_characters(viewer):
            before = facts.cash(viewer, key)
            if before != Cash():
                states.append(CASH.becomes(key, asdict(cash.end_session(before))))
            if before.credits:
                lapses.append(LAPSED(character=key, credits=before.credits))
            if before.rented:
                lapses.append(RENTAL_LAPSED(character=key, things=sorted(before.rented)))
        return Outcome(
            summary=ENDED(), gm_details=lapses, states=states, audience=Audience.EVERYONE
        )


@register
class Spending(GearEvent):
    """Spend some of this session's cash. Only the character's player and the GM see it."""

    kind = "spending"
    label = "Spend cash"
    path = "spendings"
    previews_in_public = False

    character: Character = ask(CharacterRef)
    what: str = ask(Name, label="On")
    credits: int = ask(Count, min_value=1, max_value=MOST_CREDITS)
    rented: bool = ask(Flag, default=False, label="Rented: it lapses with the session")

    def player_may(self, viewer: Viewer) -> bool:
        return secrets.plays(viewer, self.character.id)

    def plan(self, scene: Scene) -> Outcome:
        _require_session(scene.viewer)
        key, before = self.character.id, facts.cash(scene.viewer, self.character.id)
        if self.rented:
            phrase, after = RENTED, cash.rent(before, self.what, self.credits)
        else:
            phrase, after = SPENT, cash.spend(before, self.credits)
        return Outcome(
            summary=phrase(character=key, what=self.what, credits=self.credits),
            details=[LEFT(credits=after.credits)],
            states=[CASH.becomes(key, asdict(after))],
            about=[About(key, private=True)],
            result={"credits": after.credits},
        )


def _require_session(viewer: Viewer) -> None:
    if not facts.session_is_running(viewer):
        raise Refusal("no_session", "No game session is running. The GM starts one.")
