"""Deeds that only some alliances care about: recruiting, treatment and radiation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from alliances.rules.member import AlliancePerks
from alliances.rules.perk_kinds import PerkKind
from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import Hundredths
from campaign.rules.refusals import Invalid, Refusal
from characters.rules.deeds import ExplainedPoints

RECRUITED = Phrase("recruitment.rank", "a recruit of Rank {rank} × {each:points} = {total:points}")
RECOVERED = Phrase(
    "treatment.recovered",
    "{hit_points:number} HP recovered by {patients:patient|patients} × {each:points} "
    "= {total:points}",
)
CHECKS = Phrase(
    "radiation.checks",
    "{count:radiation check|radiation checks} × {each:points} = {total:points}",
)
MUTATIONS = Phrase(
    "radiation.mutations", "{count:mutation|mutations} × {each:points} = {total:points}"
)
DEFECTS = Phrase("radiation.defects", "{count:defect|defects} × {each:points} = {total:points}")

ILLNESS_BONUS_PER_RANK = 3


def recruiting(perks: AlliancePerks, *, recruit_rank: int) -> ExplainedPoints | None:
    each = perks.amount(PerkKind.RECRUITING)
    if each is None:
        return None
    total = each * recruit_rank
    return ExplainedPoints(total, (RECRUITED(rank=recruit_rank, each=each, total=total),))


@dataclass(frozen=True, kw_only=True)
class Patient:
    """A character, or an NPC known only by name."""

    name: str
    hit_points: int
    character: str | None = None

    @property
    def key(self) -> str:
        """The same for the same patient, however their name was typed."""
        return self.character or " ".join(self.name.casefold().split())


def treatment(
    perks: AlliancePerks,
    patients: Sequence[Patient],
    *,
    healer: str,
    rank: int,
    in_care: Mapping[str, str],
) -> ExplainedPoints:
    """`in_care` gives the Healer of each patient, by key, who was already treated that day."""
    each = perks.amount(PerkKind.TREATMENT)
    if each is None:
        raise Refusal(
            "not_a_healer", "Only a member of an alliance that rewards treatment can record one."
        )
    _check_patients(patients, healer, perks.at_rank(rank).patients_per_day, in_care)
    hit_points = sum(patient.hit_points for patient in patients)
    total = each * hit_points
    step = RECOVERED(hit_points=hit_points, patients=len(patients), each=each, total=total)
    return ExplainedPoints(total, (step,))


def _check_patients(
    patients: Sequence[Patient], healer: str, most: int, in_care: Mapping[str, str]
) -> None:
    keys = [patient.key for patient in patients]
    for place, patient in enumerate(patients):
        if patient.key in keys[:place]:
            raise Invalid(f"patients.{place}.name", f"{patient.name} is listed twice.")
    cared_for = {key for key, carer in in_care.items() if carer == healer}.union(keys)
    if len(cared_for) > most:
        raise Refusal(
            "too_many_patients",
            f"A Healer cares for one patient a day per rank, which allows {most}, and this would "
            f"make {len(cared_for)}. The rest must wait a day, or for Rank {len(cared_for)}.",
        )
    for patient in patients:
        if in_care.get(patient.key, healer) != healer:
            raise Refusal(
                "already_in_care",
                f"A patient has one Healer a day, and {patient.name} already has one. "
                "Another can take over the next day.",
            )


def illness_bonus(rank: int) -> int:
    """What a Healer's care adds to a patient's chance of throwing off an illness that day."""
    return ILLNESS_BONUS_PER_RANK * rank


def radiation(
    perks: AlliancePerks, *, checks: int, mutations: int, defects: int
) -> list[ExplainedPoints]:
    """The gains, then the loss. They are two lines, because a loss stops at an empty box."""
    gains = [
        *_counted(CHECKS, checks, perks.amount(PerkKind.RADIATION_CHECK)),
        *_counted(MUTATIONS, mutations, perks.amount(PerkKind.MUTATION)),
    ]
    losses = _counted(DEFECTS, defects, perks.amount(PerkKind.DEFECT))
    return [
        ExplainedPoints(sign * sum(step.args["total"] for step in steps), tuple(steps))
        for sign, steps in ((1, gains), (-1, losses))
        if steps
    ]


def _counted(phrase: Phrase, count: int, each: Hundredths | None) -> list[Step]:
    return [phrase(count=count, each=each, total=count * each)] if count and each else []
