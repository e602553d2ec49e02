"""A character's membership as a subject. The alliances app has the events that change it."""

from dataclasses import asdict

from django.db.models import QuerySet

from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.subjects import Subject
from campaign.core.viewer import Viewer
from campaign.models import Link
from campaign.rules.outcomes import NewState, Outcome
from characters.models import Character, Membership
from characters.rules.membership import Belonging


def _rewrite_history(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    character = Character.objects.get(id=key)
    character.memberships.exclude(event=None).delete()
    periods = [character.memberships.get(event=None)]
    periods += Membership.objects.bulk_create(
        Membership(
            campaign=viewer.campaign,
            character=character,
            event_id=link.event_id,
            day=link.day,
            number=link.number,
            community_id=link.state["community"],
            secret=link.state["secret"],
            cover_id=link.state["cover"],
        )
        for link in history
        if link.state is not None
    )
    now = periods[-1].belonging
    Character.objects.filter(id=key).update(**asdict(now))


# A link with no state, such as a failed join attempt's, is in the chain and changes nothing.
MEMBERSHIP = Subject("membership", _rewrite_history)


def belongs(character: Character, belonging: Belonging) -> NewState:
    return MEMBERSHIP.becomes(character.id, asdict(belonging))


class MembershipChange(Command):
    """A kind of event that may change a membership."""

    def retold(self, scene: Scene) -> Outcome:
        """A stored one, as it follows from a start that was corrected. Nothing is decided anew."""
        return self.plan(scene)
