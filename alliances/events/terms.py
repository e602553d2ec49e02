"""A change of an alliance's perks or chances."""

from django.db.models import QuerySet

from alliances.facts import TERMS_SUBJECT, all_terms
from alliances.inputs.terms import TermsFields
from alliances.models import Alliance
from alliances.rules.terms import differences
from campaign.core.facts import all_communities
from campaign.core.inputs import Nested, ask
from campaign.core.inputs.refs import AllianceRef
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.viewer import Viewer
from campaign.models import Community, Link
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase

CHANGED = Phrase("terms.changed", "The terms of {alliance:community} changed")


def _set_terms(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    alliance = Alliance.objects.get(community=key)
    alliance.terms = last_state(history, alliance.first_terms)
    alliance.save(update_fields=["terms"])
    Community.objects.filter(id=key).update(closed_to_players=alliance.terms["closed"])


TERMS = Subject(TERMS_SUBJECT, _set_terms, order=("number",), sets_rules=True)


@register
class TermsChange(Command):
    """It applies to what is announced afterwards."""

    kind = "terms_change"
    label = "Change of perks or chances"

    alliance: Community = ask(AllianceRef)
    terms: TermsFields = ask(Nested, of=TermsFields)

    def plan(self, scene: Scene) -> Outcome:
        old, new = all_terms(scene.viewer)[self.alliance.id], self.terms.terms()
        hidden = [key for key, each in all_communities(scene.viewer).items() if each.hidden]
        public = differences(old.without(hidden), new.without(hidden))
        return Outcome(
            summary=CHANGED(alliance=self.alliance.id),
            details=public,
            gm_details=[step for step in differences(old, new) if step not in public],
            states=[TERMS.becomes(self.alliance.id, new.stored())],
            audience=Audience.EVERYONE if public and not self.alliance.hidden else Audience.GM,
        )
