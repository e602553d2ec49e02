from itertools import chain

from alliances.events.deeds import MembersDeed
from alliances.facts import all_terms, perks_of
from alliances.rules import deeds
from alliances.rules.perk_kinds import PerkKind
from campaign.core.inputs import Numeral, ask
from campaign.core.inputs.refs import AllianceRef
from campaign.core.journal.commands import Scene, Tab
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.core.wording import namer
from campaign.models import Community
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid, Refusal
from characters import facts
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import party, secrets

RECRUITED = Phrase("recruitment.recruited", "{recruiter:character} recruited {recruit:recruit}")


@namer("recruit")
def _recruit(viewer: Viewer, who: dict[str, str | None]) -> str:
    """A recruiter may be an open member while their recruit is a secret one."""
    if who["character"] and secrets.may_see(viewer, About(who["character"], who["alliance"])):
        return party.name_of(viewer, who["character"])
    return "someone"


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
        """Unless one is named, the alliance of theirs that pays for it, or else any of theirs."""
        own = facts.belonging_at(scene.viewer, self.recruiter, scene.moment).own
        if self.alliance is None:
            sworn_to = (each for each in own if each in all_terms(scene.viewer))
            return next(chain(self.rewarding(scene, self.recruiter), sworn_to), None)
        if self.alliance.id not in own:
            raise Invalid("recruiter", f"{self.recruiter} is no member of {self.alliance}.")
        return self.alliance.id
