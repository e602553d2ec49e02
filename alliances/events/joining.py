"""Attempts to join an alliance: today's, and those made while the campaign was on paper."""

from collections.abc import Iterable, Mapping
from typing import Any

from alliances.events.recruitments import Recruitment
from alliances.facts import all_terms
from alliances.inputs.moving_in import Dealings
from alliances.rules.joining import Attempt, accepted, bar_to_joining
from alliances.selectors.joining import ATTEMPTS, OATHS, applicant
from campaign.core.inputs import Count, Die, Flag, ask
from campaign.core.inputs.refs import AllianceRef
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.models import Community
from campaign.requests.wishes import wish
from campaign.rules.outcomes import About, NewState, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Invalid
from characters import facts
from characters.events.membership import MEMBERSHIP, MembershipChange, belongs
from characters.inputs import AnyCharacterRef, CharacterRef
from characters.models import Character
from characters.selectors import secrets

SUMMARIES = {
    None: Phrase("join.tries", "{character:character} tries to join {alliance:community}"),
    True: Phrase("join.accepted", "{character:character} joined {alliance:community}"),
    False: Phrase("join.turned_away", "{alliance:community} turned {character:character} away"),
}
TO_ROLL = Phrase("join.to_roll", "A d100 will be rolled against a chance of {chance}%.")
ROLLED = Phrase("join.rolled", "Rolled {roll} against a chance of {chance}%.")
IN_SECRET = Phrase("join.in_secret", "In secret: others still see them as they were.")
HOPELESS = Phrase("no_chance", "Their chance is 0, so this spends an attempt and cannot succeed.")
REWARD = Phrase("join.reward", "On acceptance, {recruiter:character} earns {points:points}.")
PAST = Phrase("past_dealings.noted", "Past dealings of {character:character} with the alliances")
SWORN = Phrase("past_dealings.sworn", "They have been sworn to an alliance before.")
TRIED = Phrase("past_dealings.tried", "They last tried to join {alliance:community} on day {day}.")
TO_JOIN = Phrase("wish.join", "{who:character} asks to join {where:community}")
TO_JOIN_IN_SECRET = Phrase(
    "wish.infiltrate", "{who:character} asks to join {where:community} in secret"
)


@register
class JoinAttempt(MembershipChange):
    """A try at joining a Cryptic Alliance. Only the character's player and the GM hear of it."""

    kind = "join_attempt"
    label = "Join attempt"
    path = "join-attempts"
    tabs = (Tab("Join attempt"),)
    requestable = True
    gm_fields = ("roll", "chance", "recruiter")

    character: Character = ask(CharacterRef)
    alliance: Community = ask(AllianceRef)
    secret: bool = ask(Flag, default=False, label="In secret, with their community as a cover")
    roll: int | None = ask(
        Die,
        default=None,
        label="Roll (d100)",
        hint="From real dice, with 00 as 100. Leave it empty and the server rolls.",
    )
    recruiter: Character | None = ask(CharacterRef, default=None, style={"blank": "Nobody"})
    chance: int | None = ask(
        Count,
        default=None,
        max_value=100,
        hint="For this attempt alone, in place of the alliance's.",
        style={"more": True},
    )

    def player_may_ask(self, viewer: Viewer) -> bool:
        return secrets.plays(viewer, self.character.id)

    def plan(self, scene: Scene) -> Outcome:
        viewer, character, alliance = scene.viewer, self.character, self.alliance.id
        terms = all_terms(viewer)[alliance]
        seeker = applicant(viewer, character, scene.moment)
        if bar := bar_to_joining(seeker, alliance, closed=terms.closed, day=scene.day):
            raise bar
        reward = self._reward(scene)
        chance = terms.chance(character.kind) if self.chance is None else self.chance
        roll = scene.dice.roll("acceptance", typed=self.roll)
        taken = None if roll is None else accepted(roll=roll, chance=chance)
        return Outcome(
            summary=SUMMARIES[taken](character=character.id, alliance=alliance),
            details=[
                TO_ROLL(chance=chance) if roll is None else ROLLED(roll=roll, chance=chance),
                *([IN_SECRET()] if self.secret and taken is not False else []),
            ],
            gm_details=reward if taken is not False else [],
            states=[
                self._joined(scene) if taken else MEMBERSHIP.becomes(character.id),
                ATTEMPTS.becomes(character.id, Attempt(scene.day, alliance)),
            ],
            about=[self._about],
            result={"accepted": taken, "roll": roll, "chance": chance},
            warnings=[] if chance else [HOPELESS()],
        )

    def retold(self, scene: Scene) -> Outcome:
        told = scene.event
        return Outcome(
            summary=told.summary,
            details=told.details,
            gm_details=told.gm_details,
            states=[self._joined(scene)],
            about=[self._about],
        )

    @property
    def _about(self) -> About:
        return About(self.character.id, self.alliance.id, private=True)

    def _joined(self, scene: Scene) -> NewState:
        before = facts.belonging_at(scene.viewer, self.character, scene.moment)
        return belongs(self.character, before.moved_to(self.alliance.id, secret=self.secret))

    def follow_ups(self, scene: Scene) -> Iterable[Command]:
        if self.recruiter and scene.event.result["accepted"]:
            yield self._recruitment(scene, self.recruiter)

    def _recruitment(self, scene: Scene, recruiter: Character) -> Recruitment:
        return Recruitment(
            recruiter=recruiter, recruit=self.character, alliance=self.alliance, day=scene.day
        )

    def _reward(self, scene: Scene) -> list[Step]:
        """Planned before the roll, so that a recruitment cannot be refused by a lucky one."""
        lines = self._recruitment(scene, self.recruiter).plan(scene).lines if self.recruiter else ()
        return [REWARD(recruiter=line.character, points=line.points) for line in lines]


@register
class PastDealings(Dealings, Command):
    """An oath or an attempt from when the campaign was on paper. Both limit joining."""

    kind = "past_dealings"
    label = "Past dealings with alliances"
    path = "past-dealings"
    template = "alliances/forms/past_dealings.html"

    character: Character = ask(AnyCharacterRef)

    def plan(self, scene: Scene) -> Outcome:
        key, alliance, day = self.character.id, self.last_attempt_at, self.last_attempt_day
        states, details = [MEMBERSHIP.becomes(key)], []
        if self.sworn:
            states.append(OATHS.becomes(key))
            details.append(SWORN())
        if alliance and day:
            if day > scene.day:
                raise Invalid("last_attempt_day", f"That must be day {scene.day} or earlier.")
            states.append(ATTEMPTS.becomes(key, Attempt(day, alliance.id)))
            details.append(TRIED(alliance=alliance.id, day=day))
        if not details:
            raise Invalid("sworn", "Tick this, or give their last attempt.")
        return Outcome(
            summary=PAST(character=key),
            details=details,
            states=states,
            about=[About(key, alliance.id if alliance else None, private=True)],
        )


@wish(JoinAttempt, "join an alliance")
def _to_join(asked: Mapping[str, Any]) -> list[Step]:
    says = TO_JOIN_IN_SECRET if asked.get("secret") else TO_JOIN
    return [says(who=asked["character"], where=asked["alliance"])]
