from campaign.core.inputs import Flag, ask
from campaign.core.journal.commands import Deed, Scene
from campaign.core.journal.drafts import post_drafts
from campaign.core.journal.planning import ANNOUNCEMENT, command_of, drafts_of
from campaign.core.journal.registry import register
from campaign.models import Event
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.table.events.close import ANNOUNCED, PostingDrafts

SO_FAR = Phrase("announcement.so_far", "{adventure:adventure}, so far")
NOTHING = Phrase("nothing_to_announce", "No deed is waiting to be announced.")


@register
class Announcement(PostingDrafts):
    """Announce an adventure's deeds so far, and leave it open. A void makes them drafts again."""

    kind = ANNOUNCEMENT
    label = "Announce the deeds so far"
    path = "announcements"

    missions: bool = ask(
        Flag, default=False, label="Pay its missions too", hint="Otherwise they stay promised."
    )

    def plan(self, scene: Scene) -> Outcome:
        self.must_be_under_way()
        scene.event.adventure = self.adventure
        return Outcome(
            summary=SO_FAR(adventure=self.adventure.id),
            states=[ANNOUNCED.becomes(self.adventure.id)],
            audience=Audience.EVERYONE,
            # Were this refused, one that seems empty would tell of a secret deed.
            warnings=[] if self._due(scene) else [NOTHING()],
        )

    def store(self, scene: Scene, outcome: Outcome) -> None:
        post_drafts(scene, self._due(scene), todays_rules=self.todays_rules)

    def _due(self, scene: Scene) -> list[Event]:
        drafts = drafts_of(self.adventure).filter(day__lte=scene.day)
        if scene.event.replaces_id:  # an amendment announces nothing that came later
            drafts = drafts.filter(number__lt=scene.event.number)
        deeds = ((each, command_of(scene.viewer, each)) for each in drafts)
        return [
            draft
            for draft, deed in deeds
            if self.missions or not (isinstance(deed, Deed) and deed.is_a_promise)
        ]
