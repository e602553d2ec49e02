"""Deeds that only the member's own alliance hears of: recruitments, treatments and radiation."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from alliances.perks import perks_of
from alliances.rules import deeds
from alliances.rules.perk_kinds import PerkKind
from alliances.selectors.alliances import members_with
from campaign.inputs import Count, Name, Numeral, Rows, Shape, ask, dump
from campaign.inputs.refs import AllianceRef
from campaign.journal.commands import Deed, Scene, Tab
from campaign.journal.registry import register
from campaign.journal.wording import namer
from campaign.models import Adventure, Community
from campaign.rules.limits import CHARACTERS_PER_EVENT
from campaign.rules.outcomes import About, Entry, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid, Refusal
from campaign.viewer import Viewer
from characters.inputs import CharacterRef
from characters.models import Character
from characters.rules.deeds import Amount, settled
from characters.selectors import facts, party, secrets

RECRUITED = Phrase("recruitment.recruited", "{recruiter:character} recruited {recruit:recruit}")
TREATED = Phrase("treatment.treated", "{healer:character} treated {patients:patient}")
CARE = Phrase(
    "treatment.care",
    "Each patient rests at double rate, and adds {bonus} to that day's chance of throwing off "
    "an illness.",
)
EXPOSED = Phrase("radiation.exposed", "{character:character} was exposed to radiation")
UNREWARDED = Phrase("unrewarded", "No alliance of {character:character} rewards this.")


@namer("recruit")
def _recruit(viewer: Viewer, who: dict[str, str | None]) -> str:
    """A recruiter may be an open member while their recruit is a secret one."""
    if who["character"] and secrets.may_see(viewer, About(who["character"], who["alliance"])):
        return party.name_of(viewer, who["character"])
    return "someone"


@namer("patient")
def _patient(viewer: Viewer, who: dict[str, str]) -> str:
    return who["name"] or party.name_of(viewer, who["character"])


class MembersDeed(Deed):
    doer_field: ClassVar[str]
    rewarded_by: ClassVar[tuple[PerkKind, ...]]

    @classmethod
    def offered(cls, viewer: Viewer) -> bool:
        return bool(members_with(viewer, *cls.rewarded_by))

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: Adventure | None) -> dict[str, Any]:
        return {cls.doer_field: next(iter(members_with(viewer, *cls.rewarded_by)), None)}

    def rewarding(self, scene: Scene, doer: Character) -> list[str]:
        """Those of their own communities that care, on the deed's day: a cover may, too."""
        own = facts.belonging_at(scene.viewer, doer, scene.moment).own
        return [each for each in own if perks_of(scene.viewer, each).has(*self.rewarded_by)]

    def outcome(
        self, scene: Scene, doer: Character, earned: Iterable[tuple[str, Amount]], **rest: Any
    ) -> Outcome:
        """With no line it is private, or its absence from a journal would point at a secret."""
        lines = []
        for community, amount in earned:
            rounded = settled(amount.points, amount.steps, scene.rules.rounding)
            lines.append(Entry(doer.id, community, rounded.points, rounded.steps))
        if lines:
            return Outcome(lines=lines, **rest)
        warnings = [UNREWARDED(character=doer.id)]
        return Outcome(about=[About(doer.id, private=True)], warnings=warnings, **rest)


@register
class Recruitment(MembersDeed):
    """Bringing someone in, which some alliances reward by the recruit's rank."""

    kind = "recruitment"
    label = "Recruitment"
    path = "recruitments"
    tabs = (Tab("Recruitment", order=5),)
    doer_field = "recruiter"
    rewarded_by = (PerkKind.RECRUITING,)

    recruiter: Character = ask(CharacterRef)
    recruit: Character | None = ask(
        CharacterRef,
        default=None,
        hint="This pays the recruiter. A character becomes a member by a join attempt.",
        style={"blank": "An NPC"},
    )
    recruit_rank: int | None = ask(Numeral, default=None, label="Or the NPC's rank")
    alliance: Community | None = ask(
        AllianceRef,
        default=None,
        label="Into",
        hint="Only for a secret member who recruits for their cover.",
        style={"more": True, "blank": "The recruiter's own"},
    )

    def __post_init__(self) -> None:
        if (self.recruit is None) == (self.recruit_rank is None):
            raise Invalid("recruit", "Name a character or give an NPC's rank, but not both.")
        if self.recruit == self.recruiter:
            raise Invalid("recruiter", "Nobody recruits themselves.")

    def plan(self, scene: Scene) -> Outcome:
        viewer, recruit, alliance = scene.viewer, self.recruit, self._into(scene)
        earlier = scene.others(self.kind).filter(gm_result__alliance=alliance)
        if recruit and alliance and earlier.filter(input__recruit=recruit.id).exists():
            raise Refusal(
                "already_recruited",
                f"A character is recruited into an alliance once, and {recruit} has been. "
                "Void that recruitment to credit someone else.",
            )
        rank = facts.highest_rank(viewer, recruit, scene.moment) if recruit else self.recruit_rank
        amount = deeds.recruiting(perks_of(viewer, alliance), recruit_rank=rank or 0)
        who = {"character": recruit.id if recruit else None, "alliance": alliance}
        return self.outcome(
            scene,
            self.recruiter,
            [(alliance, amount)] if alliance and amount else [],
            summary=RECRUITED(recruiter=self.recruiter.id, recruit=who),
            gm_result={"alliance": alliance, "recruit_rank": rank},
        )

    def _into(self, scene: Scene) -> str | None:
        own = facts.belonging_at(scene.viewer, self.recruiter, scene.moment).own
        if self.alliance is None:
            return next(iter(self.rewarding(scene, self.recruiter)), None)
        if self.alliance.id not in own:
            raise Invalid("recruiter", f"{self.recruiter} is no member of {self.alliance}.")
        return self.alliance.id


class PatientFields(Shape):
    character: Character | None = ask(CharacterRef, default=None, style={"blank": "An NPC"})
    name: str = ask(Name, default="", label="Or the NPC's name")
    hit_points: int = ask(Count, label="HP recovered")

    def __post_init__(self) -> None:
        if bool(self.character) == bool(self.name):
            raise Invalid("name", "Choose a character or name an NPC, but not both.")

    def patient(self) -> deeds.Patient:
        name = self.character.name if self.character else self.name
        key = self.character.id if self.character else None
        return deeds.Patient(name=name, hit_points=self.hit_points, character=key)


@register
class Treatment(MembersDeed):
    """A Healer's day of care: points for each hit point that the patients recover."""

    kind = "treatment"
    label = "Treatment"
    path = "treatments"
    tabs = (Tab("Treatment", order=6),)
    doer_field = "healer"
    rewarded_by = (PerkKind.TREATMENT,)

    healer: Character = ask(CharacterRef)
    patients: Sequence[PatientFields] = ask(Rows, of=PatientFields, most=CHARACTERS_PER_EVENT)

    def plan(self, scene: Scene) -> Outcome:
        alliance = next(iter(self.rewarding(scene, self.healer)), "")
        rank = facts.standing_at(scene.viewer, self.healer, alliance, scene.moment).rank
        that_day = scene.others(self.kind).filter(day=scene.day).values_list("input", flat=True)
        amount = deeds.treatment(
            perks_of(scene.viewer, alliance),
            [each.patient() for each in self.patients],
            healer=self.healer.id,
            rank=rank,
            in_care={
                deeds.Patient(**patient).key: other["healer"]
                for other in that_day
                for patient in other["patients"]
            },
        )
        return self.outcome(
            scene,
            self.healer,
            [(alliance, amount)],
            summary=TREATED(healer=self.healer.id, patients=[dump(p) for p in self.patients]),
            details=[CARE(bonus=deeds.illness_bonus(rank))],
        )


@register
class RadiationCheck(MembersDeed):
    """Radiation checks, and the mutations and defects that came of them."""

    kind = "radiation_check"
    label = "Radiation check"
    path = "radiation-checks"
    tabs = (Tab("Radiation", order=7),)
    doer_field = "character"
    rewarded_by = (PerkKind.RADIATION_CHECK, PerkKind.MUTATION, PerkKind.DEFECT)

    character: Character = ask(CharacterRef)
    checks: int = ask(Count, default=1)
    mutations: int = ask(Count, default=0, label="Mutations that are no defect")
    defects: int = ask(Count, default=0)

    def plan(self, scene: Scene) -> Outcome:
        counts = {"checks": self.checks, "mutations": self.mutations, "defects": self.defects}
        earned = [
            (alliance, amount)
            for alliance in self.rewarding(scene, self.character)
            for amount in deeds.radiation(perks_of(scene.viewer, alliance), **counts)
        ]
        summary = EXPOSED(character=self.character.id)
        return self.outcome(scene, self.character, earned, summary=summary)
