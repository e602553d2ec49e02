"""Giving an artifact to a community, and the discovery of an unknown one."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from django.db.models import QuerySet

from artifacts import facts, stacks
from artifacts.events.base import Parting
from artifacts.inputs import GiftRef
from artifacts.models import Gift, GiftState
from artifacts.rules.turning_in import Earner, Mystery, discover, turn_in, unexplained
from artifacts.rules.veil import veiled_refusals
from artifacts.selectors import gifts
from campaign.core.inputs import Count, Many, Points, ask
from campaign.core.inputs.refs import CommunityRef
from campaign.core.journal.commands import Scene, Tab
from campaign.core.journal.happenings import Chapter, Happening
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.viewer import Viewer
from campaign.models import Community, Link
from campaign.rules.limits import POINTS_PER_LINE
from campaign.rules.outcomes import About, NewLine, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.points import Hundredths, hundredths
from campaign.rules.refusals import Refusal
from characters.facts import all_characters, belonging_at, standing_at
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import secrets

UNSEEN = Phrase(
    "unseen_gift", "{to:community} is hidden, so players see only that the item has gone."
)
GAVE = Phrase(
    "gift.gave", "{character:character} gave {count:times}{item:artifact} to {to:community}"
)
DISCOVERED = Phrase("discovery.made", "Discovery at {where:community}: {item:artifact}")
IN_SECRET = Phrase(
    "discovery.in_secret",
    "Not everyone hears of this, so the artifact stays unidentified until you mark it.",
)


def _follow_gift(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    state = last_state(history)
    Gift.objects.filter(pk=key).update(**{"state": state["is"]} if state else {"void": True})


GIFT = Subject("gift", _follow_gift)


def _earner(scene: Scene, character: Character, community: str) -> Earner:
    belonging = belonging_at(scene.viewer, character, scene.moment)
    return facts.earner(scene.viewer, belonging, community)


@register
class TurnIn(Parting, Happening):
    """Give an artifact to a community, and be paid at once on its ledger."""

    kind = "turn_in"
    label = "Turn in an artifact"
    path = "turn-ins"
    tabs = (Tab("Turn-in", order=8),)
    chapter = Chapter.TURN_INS
    requestable = True
    gm_fields = ("valued_by", "value_points")
    gm_settles = ("value_required",)

    character: Character = ask(CharacterRef, label="Giver")
    community: Community = ask(CommunityRef, label="To")
    valued_by: Sequence[Character] = ask(
        Many,
        of=CharacterRef,
        default=(),
        label="A gift of the whole party",
        hint="A value in ranks is averaged over those chosen. With nobody, it goes by the giver.",
    )
    value_points: Hundredths | None = ask(
        Points, default=None, label="Points for each", style={"placeholder": "Its own"}
    )

    def plan(self, scene: Scene) -> Outcome:
        giver, to = self.character, self.community.id
        move = self.spend(scene, by=giver)
        item = facts.item_of(self.artifact, move.quantity, self.value_points)
        ranks = [
            standing_at(scene.viewer, each, to, scene.moment).rank
            for each in self.valued_by or [giver]
        ]
        with veiled_refusals(identified=item.identified):
            reward, mystery = turn_in(item, _earner(scene, giver, to), ranks, scene.rules)
            if not item.identified and reward.points > hundredths(POINTS_PER_LINE):
                raise Refusal("value_required", f"A line is at most {POINTS_PER_LINE:,} points.")
        state = (
            {"is": GiftState.PAID}
            if mystery is None
            else {"is": GiftState.UNKNOWN, "mystery": vars(mystery) | {"worth": str(mystery.worth)}}
        )
        outcome = Outcome(
            summary=GAVE(character=giver.id, to=to, **self.items(move.quantity)),
            lines=[NewLine(giver.id, to, reward.points, reward.steps)],
            states=[*move.states, GIFT.becomes(scene.event.id, state)],
            result={"quantity": move.quantity, "awaits_discovery": mystery is not None},
            warnings=[UNSEEN(to=to)] if self.community.hidden else [],
        )
        return self.with_contents(scene, move, outcome)

    def store(self, scene: Scene, outcome: Outcome) -> None:
        Gift.objects.create(
            campaign=scene.viewer.campaign,
            event=scene.event,
            character=self.character,
            community=self.community,
            artifact=self.artifact.lots[0],
            quantity=outcome.result["quantity"],
            **scene.moment._asdict(),
        )

    def player_may_ask(self, viewer: Viewer) -> bool:
        return secrets.plays(viewer, self.character.id)


@register
class Discovery(Happening):
    """A community works out what an unknown gift is, and those who helped share the other 90%."""

    kind = "discovery"
    label = "Discovery"
    path = "discoveries"
    tabs = (Tab("Discovery"),)
    chapter = Chapter.TURN_INS

    turn_in: Gift = ask(GiftRef, label="Turn-in")
    contributors: Sequence[Character] | None = ask(
        Many, of=CharacterRef, default=None, label="Who worked on it"
    )
    npc_contributors: int = ask(Count, default=0, label="NPCs who worked on it")

    def plan(self, scene: Scene) -> Outcome:
        viewer, gift = scene.viewer, self.turn_in
        giver, where = all_characters(viewer)[gift.character_id], gift.community_id
        team = [giver] if self.contributors is None else self.contributors
        rewards = discover(
            self._mystery(viewer),
            {each.id: _earner(scene, each, where) for each in (giver, *team)},
            giver=giver.id,
            contributors=[each.id for each in team],
            npcs=self.npc_contributors,
            rules=scene.rules,
        )
        stack = facts.all_lots(viewer)[gift.artifact_id]
        # The whole table would see it become identified, and so learn of a secret gift.
        in_the_open = any(
            secrets.is_public(viewer, About(who, where)) for who in (giver.id, *rewards)
        )
        if not stack.identified:  # it stays so in secret, and is so again after a void
            rewards = {who: unexplained(stack.id, each) for who, each in rewards.items()}
        return Outcome(
            summary=DISCOVERED(where=where, item=gift.artifact_id),
            lines=[NewLine(who, where, each.points, each.steps) for who, each in rewards.items()],
            states=[
                GIFT.becomes(gift.id, {"is": GiftState.DISCOVERED}),
                *(stacks.identify(viewer, stack) if in_the_open else ()),
            ],
            about=[gift.about],
            warnings=[] if in_the_open or stack.identified else [IN_SECRET()],
        )

    def _mystery(self, viewer: Viewer) -> Mystery:
        gift = self.turn_in
        if gift.void or gift.state == GiftState.PAID:
            why = "That turn-in is void" if gift.void else "It was paid for in full"
            raise Refusal("nothing_to_discover", f"{why}, so there is nothing to discover.")
        if gift.state == GiftState.DISCOVERED:
            raise Refusal("already_discovered", "It has been discovered, which happens only once.")
        fixed = last_state(GIFT.history(viewer, gift.id))["mystery"]
        return Mystery(Fraction(fixed["worth"]), tuple(fixed["tags"]), fixed["tenth_waits"])

    @classmethod
    def offered(cls, viewer: Viewer) -> bool:
        return bool(gifts.open_discoveries(viewer))

    @classmethod
    def reopened(cls, viewer: Viewer, stored: dict[str, Any]) -> dict[str, Any]:
        """A form has no way to say "the giver", so it ticks the giver by name."""
        if stored["contributors"] is not None:
            return stored
        return stored | {"contributors": [gifts.gifts(viewer)[stored["turn_in"]].character]}
