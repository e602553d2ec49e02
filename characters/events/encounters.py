"""Combats and negotiations."""

from collections.abc import Iterable, Sequence
from functools import cache

from campaign.core.inputs import Choice, Count, Flag, Many, Name, Rows, Shape, ask
from campaign.core.inputs.refs import CommunityRef
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.registry import register
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from campaign.models import Community
from campaign.rules.house_rules import HouseRules
from campaign.rules.limits import FOE_GROUPS_PER_EVENT
from campaign.rules.outcomes import NewLine, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import round_half_up
from campaign.rules.refusals import Invalid
from characters import facts
from characters.events.deeds import HeardDeed
from characters.events.life import Fate
from characters.inputs import CharacterRef
from characters.models import Character
from characters.perks import perks_of
from characters.rules import combat
from characters.rules.deeds import ExplainedPoints
from characters.rules.foes import FoeGroup, FoeOutcome
from characters.rules.kinds import Kind, State
from characters.selectors.party import profiles

FOUGHT = Phrase("combat.fought", "Fought {foes}")
TALKED = Phrase("negotiation.talked", "Talked their way past {foes}")
FAILED = Phrase("negotiation.failed", "Failed to talk their way past {foes}")
SHARES = Phrase("combat.shares", "{pool:points} points ÷ {heads} = {share:points} each")
MARKED_DEAD = Phrase("marked_dead", "Marked dead at the close: {characters:character}.")
FELL = Phrase("combat.fell", "{characters:character} fell")
UNREWARDED = Phrase("negotiation.unrewarded", "No one's alliance rewards or punishes this.")
BLANK = Phrase(
    "perk_needs_foe", "A perk of {character:character} depends on the foes' {blanks}, left blank."
)


class FoeAllianceRef(CommunityRef):
    def offers(self, thing: KnownCommunity) -> bool:
        return thing.cryptic and super().offers(thing)


class Opponent(Shape):
    count: int = ask(Count, default=1, min_value=1, label="No.")
    name: str = ask(Name, default="", style={"list": "known-foes"})
    hit_points: int = ask(Count, min_value=1, label="HP each")
    kind: Kind = ask(Choice, of=Kind, default=Kind.OTHER)
    alliance: Community | None = ask(FoeAllianceRef, default=None, style={"blank": "None"})

    def group(self, outcome: FoeOutcome | None = None) -> FoeGroup:
        return FoeGroup(
            name=self.name,
            count=self.count,
            hit_points=self.hit_points,
            kind=self.kind,
            alliance=self.alliance.id if self.alliance else None,
            outcome=outcome,
        )


class Foe(Opponent):
    outcome: FoeOutcome = ask(Choice, of=FoeOutcome, default=FoeOutcome.DESTROYED)


class Encounter(HeardDeed):
    @property
    def groups(self) -> list[FoeGroup]:
        raise NotImplementedError

    @property
    def survivors(self) -> Sequence[Character]:
        raise NotImplementedError


@register
class Combat(Encounter):
    """A fight: 10 points for each hit point beaten, shared by the survivors."""

    kind = "combat"
    label = "Combat"
    path = "combats"
    template = "characters/deeds/combat.html"
    tabs = (Tab("Combat", order=1),)

    participants: Sequence[Character] = ask(Many, of=CharacterRef, label="Who fought")
    fallen: Sequence[Character] = ask(
        Many, of=CharacterRef, default=(), label="Who fell", style={"class": "fell"}
    )
    mark_dead: bool = ask(
        Flag, default=False, label="Mark the fallen dead, and return their things to the party"
    )
    npc_allies: int = ask(
        Count, default=0, label="NPC allies", hint="Each takes a share.", style={"more": True}
    )
    foes: Sequence[Foe] = ask(Rows, of=Foe, most=FOE_GROUPS_PER_EVENT)

    def __post_init__(self) -> None:
        if strangers := [each.name for each in self.fallen if each not in self.participants]:
            raise Invalid("fallen", f"{strangers[0]} fell, so must be among those who fought.")

    @property
    def groups(self) -> list[FoeGroup]:
        return [foe.group(foe.outcome) for foe in self.foes]

    @property
    def survivors(self) -> list[Character]:
        return [each for each in self.participants if each not in self.fallen]

    def pool(self, rules: HouseRules) -> combat.Pool:
        return combat.combat_pool(
            self.groups,
            starters=len(self.participants),
            fallen=len(self.fallen),
            npc_allies=self.npc_allies,
            rules=rules,
        )

    def plan(self, scene: Scene) -> Outcome:
        foes, survivors, pool = self.groups, self.survivors, self.pool(scene.rules)

        @cache
        def share(member_of: str | None) -> ExplainedPoints:
            return combat.combat_share(pool, perks_of(scene.viewer, member_of))

        lines = []
        for character in survivors:
            belonging, communities = self.ledgers(scene, character)
            for community in communities:
                amount = share(belonging.perks_with(community, pool.rules.perk_scope))
                lines.append(NewLine(character.id, community, amount.points, amount.steps))
        fallen = [each.id for each in self.fallen]
        fell = [FELL(characters=fallen)] if fallen else []
        # A draft has no follow-ups yet, so nothing else would tell the GM before the close.
        dying = self.adventure and self.mark_dead and fallen
        deaths = [MARKED_DEAD(characters=fallen)] if dying else []
        return Outcome(
            summary=FOUGHT(foes=_roll_call(foes)),
            lines=lines,
            about=self.about(scene, self.participants),
            details=[
                SHARES(pool=pool.points, heads=pool.heads, share=round_half_up(pool.share)),
                *fell,
            ],
            warnings=[
                *deaths,
                *self.warnings(scene, survivors),
                *_blanks(scene, survivors, foes, fought=True),
            ],
        )

    def follow_ups(self, scene: Scene) -> Iterable[Command]:
        for character in self.fallen if self.mark_dead else ():
            yield Fate(character=character, state=State.DEAD, return_things=True, day=scene.day)


@register
class Negotiation(Encounter):
    """Talking past NPCs. It is worth nothing by itself, but some alliances reward or punish it."""

    kind = "negotiation"
    label = "Negotiation"
    path = "negotiations"
    template = "characters/deeds/negotiation.html"
    tabs = (Tab("Negotiation", order=4),)

    participants: Sequence[Character] = ask(Many, of=CharacterRef, label="Who took part")
    npc_allies: int = ask(
        Count, default=0, label="NPC allies", hint="Each takes a share.", style={"more": True}
    )
    foes: Sequence[Opponent] = ask(Rows, of=Opponent, most=FOE_GROUPS_PER_EVENT, label="With whom")
    successful: bool = ask(Flag, default=True, label="It succeeded")

    @property
    def groups(self) -> list[FoeGroup]:
        return [foe.group() for foe in self.foes]

    @property
    def survivors(self) -> Sequence[Character]:
        return self.participants

    def pool(self, rules: HouseRules) -> combat.Pool:
        talkers = len(self.participants) + self.npc_allies
        return combat.negotiation_pool(self.groups, talkers=talkers, rules=rules)

    def plan(self, scene: Scene) -> Outcome:
        viewer, rules = scene.viewer, scene.rules
        foes, pool = self.groups, self.pool(rules)
        lines = []
        for character in self.participants:
            belonging, communities = self.ledgers(scene, character)
            for community in communities:
                perks = perks_of(viewer, belonging.perks_with(community, rules.perk_scope))
                amounts = [combat.negotiation_share(pool, perks, successful=self.successful)]
                if community in belonging.own:
                    amounts.append(combat.negotiation_loss(pool, perks))
                lines += [NewLine(character.id, community, a.points, a.steps) for a in amounts if a]
        return Outcome(
            summary=(TALKED if self.successful else FAILED)(foes=_roll_call(foes)),
            lines=lines,
            about=self.about(scene, self.participants),
            gm_details=[] if lines else [UNREWARDED()],
            warnings=_blanks(scene, self.participants, foes, fought=False),
        )

    @classmethod
    def offered(cls, viewer: Viewer) -> bool:
        in_play = [profile for profile in profiles(viewer).values() if profile.active]
        homes = {home for profile in in_play for home in profile.belonging.own}
        return any(perks_of(viewer, home).minds_talking() for home in homes)


def _roll_call(foes: Sequence[FoeGroup]) -> list[str]:
    named = [f"{foe.count:,} {combat.name_of(foe)}" for foe in foes[:3]]
    return [*named, "others"] if len(foes) > 3 else named


def _blanks(
    scene: Scene, party: Sequence[Character], foes: Sequence[FoeGroup], *, fought: bool
) -> list[Step]:
    warnings = []
    for character in party:
        member_of = facts.belonging_at(scene.viewer, character, scene.moment).community
        if blanks := perks_of(scene.viewer, member_of).blanks_that_matter(foes, fought=fought):
            warnings.append(BLANK(character=character.id, blanks=blanks))
    return warnings
