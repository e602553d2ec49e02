"""What a past deed of each kind would have been worth to a member of another alliance."""

from alliances.events.radiation import RadiationCheck
from alliances.events.recruitments import Recruitment
from alliances.events.treatments import Treatment
from alliances.rules import deeds
from alliances.rules.member import AlliancePerks
from alliances.rules.perk_kinds import PerkKind
from alliances.selectors.hindsight import Weigh, appraises
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.dice import Dice
from campaign.rules.points import Hundredths
from characters.events import Award, Combat, Negotiation
from characters.events.foes import roll_foes
from characters.rules import combat
from characters.rules.deeds import AwardType, ExplainedPoints


@appraises(Combat, "combats")
def _combat(viewer: Viewer, fight: Combat, event: Event, character: str) -> Weigh | None:
    if any(each.id == character for each in fight.fallen):
        return None
    foes, _ = roll_foes(fight.foes, Dice(None, event.rolls))
    pool = fight.pool(foes, viewer.campaign.house_rules)
    plain = combat.combat_share(pool, AlliancePerks()).points

    def weigh(perks: AlliancePerks) -> Hundredths:
        multiplied = any(perks.beating(group, pool.foes) for group in pool.beaten)
        return combat.combat_share(pool, perks).points if multiplied else plain

    return weigh


@appraises(Negotiation, "negotiations")
def _negotiation(viewer: Viewer, talk: Negotiation, event: Event, character: str) -> Weigh:
    foes, _ = roll_foes(talk.foes, Dice(None, event.rolls))
    pool = talk.pool(foes, viewer.campaign.house_rules)
    return lambda perks: _total(
        combat.negotiation_share(pool, perks, successful=talk.successful),
        combat.negotiation_loss(pool, perks),
    )


@appraises(Award, "missions and awards")
def _award(viewer: Viewer, award: Award, event: Event, character: str) -> Weigh | None:
    return None if award.type is AwardType.ADJUSTMENT else lambda _perks: award.points


@appraises(Recruitment, "recruiting")
def _recruitment(viewer: Viewer, deed: Recruitment, event: Event, character: str) -> Weigh:
    rank = event.gm_result["recruit_rank"]  # a character's was not typed, but looked up
    return lambda perks: _total(deeds.recruiting(perks, recruit_rank=rank))


@appraises(Treatment, "treatments")
def _treatment(viewer: Viewer, care: Treatment, event: Event, character: str) -> Weigh:
    hit_points = sum(patient.hit_points for patient in care.patients)
    return lambda perks: hit_points * (perks.amount(PerkKind.TREATMENT) or 0)


@appraises(RadiationCheck, "radiation")
def _radiation(viewer: Viewer, check: RadiationCheck, event: Event, character: str) -> Weigh:
    counts = {"checks": check.checks, "mutations": check.mutations, "defects": check.defects}
    return lambda perks: _total(*deeds.radiation(perks, **counts))


def _total(*amounts: ExplainedPoints | None) -> Hundredths:
    return sum(amount.points for amount in amounts if amount)
