"""Combats and negotiations."""

from collections.abc import Iterable, Sequence
from functools import cache

from campaign.core.inputs import Count, Flag, Many, ask
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.rules.house_rules import HouseRules
from campaign.rules.outcomes import NewLine, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import round_half_up
from campaign.rules.refusals import Invalid
from characters import facts
from characters.events.deeds import HeardDeed
from characters.events.foes import Foe, FoeRows, Opponent, roll_foes
from characters.events.life import Fate
from characters.inputs import CharacterRef
from characters.models import Character
from characters.perks import perks_of
from characters.rules import combat
from characters.rules.deeds import ExplainedPoints
from characters.rules.foes import FoeGroup
from characters.rules.kinds import State
from characters.selectors.party import members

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


@register
class Combat(HeardDeed):
    """A fight: 10 points for each hit point beaten, shared by the survivors."""

    kind = "combat"
    label = "Combat"
    path = "combats"
    template = "characters/deeds/combat.html"
    tabs = (Tab("Combat", order=1),)

    participants: Sequence[Character] = ask(Many, of=CharacterRef, label="Who fought")
    fallen: Sequence[Character] = ask(
        Many,
        of=CharacterRef,
        default=(),
        label="Who fell",
        style={"class": "fell", "within": "participants"},
    )
    mark_dead: bool = ask(
        Flag, default=False, label="Mark the fallen dead, and return their things to the party"
    )
    npc_allies: int = ask(
        Count, default=0, label="NPC allies", hint="Each takes a share.", style={"more": True}
    )
    foes: Sequence[Foe] = ask(FoeRows, of=Foe, style={"rows": 1})

    def __post_init__(self) -> None:
        if strangers := [each.name for each in self.fallen if each not in self.participants]:
            raise Invalid("fallen", f"{strangers[0]} fell, so must be among those who fought.")

    @property
    def survivors(self) -> list[Character]:
        return [each for each in self.participants if each not in self.fallen]

    def pool(self, foes: Sequence[FoeGroup], rules: HouseRules) -> combat.Pool:
        return combat.combat_pool(
            foes,
            starters=len(self.participants),
            fallen=len(self.fallen),
            npc_allies=self.npc_allies,
            rules=rules,
        )

    def plan(self, scene: Scene) -> Outcome:
        foes, rolled = roll_foes(self.foes, scene.dice)
        survivors, pool = self.survivors, self.pool(foes, scene.rules)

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
                *rolled,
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
            death = Fate(character=character, state=State.DEAD, return_things=True, day=scene.day)
            if death.is_news(scene):
                yield death


@register
class Negotiation(HeardDeed):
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
    foes: Sequence[Opponent] = ask(FoeRows, of=Opponent, label="With whom", style={"rows": 1})
    successful: bool = ask(Flag, default=True, label="It succeeded")

    def pool(self, foes: Sequence[FoeGroup], rules: HouseRules) -> combat.Pool:
        talkers = len(self.participants) + self.npc_allies
        return combat.negotiation_pool(foes, talkers=talkers, rules=rules)

    def plan(self, scene: Scene) -> Outcome:
        viewer, rules = scene.viewer, scene.rules
        foes, rolled = roll_foes(self.foes, scene.dice)
        pool = self.pool(foes, rules)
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
            details=rolled,
            gm_details=[] if lines else [UNREWARDED()],
            warnings=_blanks(scene, self.participants, foes, fought=False),
        )

    @classmethod
    def offered(cls, viewer: Viewer) -> bool:
        in_play = [profile for profile in members(viewer).values() if profile.active]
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
        if perks_of(scene.viewer, member_of).needs_kinds(foes, fought=fought):
            warnings.append(BLANK(character=character.id, blanks=["kind"]))
    return warnings
