from campaign.core.inputs import Count, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase, Step
from characters.services.taking_back import take_back

MOVED_IN = Phrase("move_in.moved_in", "Moved in {count:character|characters} from paper")


@register
class MoveIn(Command):
    """The cause of every event that the grid brought, so that voiding it undoes them as one."""

    kind = "move_in"
    label = "Move in from paper"

    characters: int = ask(Count)

    def plan(self, scene: Scene) -> Outcome:
        return Outcome(summary=MOVED_IN(count=self.characters), audience=Audience.GM)

    @classmethod
    def voided(cls, viewer: Viewer, event: Event) -> list[Step]:
        return take_back(viewer, event)
