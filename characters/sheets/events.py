from campaign.core.inputs import Count, Name, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase, Step
from characters.services.taking_back import take_back

IMPORTED = Phrase("import.imported", "Imported {name}")
READ = Phrase("import.read", "{rows:row|rows}")
FROM_TAB = Phrase("import.from_tab", "{rows:row|rows} of the tab “{tab}”")


@register
class Import(Command):
    """The cause of every event that a sheet brought, so that voiding it voids them all."""

    kind = "import"
    label = "Import"

    name: str = ask(Name)
    tab: str = ask(Name, default="")
    rows: int | None = ask(Count, default=None)

    def plan(self, scene: Scene) -> Outcome:
        read = FROM_TAB(rows=self.rows, tab=self.tab) if self.tab else READ(rows=self.rows)
        return Outcome(summary=IMPORTED(name=self.name), details=[read], audience=Audience.GM)

    @classmethod
    def voided(cls, viewer: Viewer, event: Event) -> list[Step]:
        return take_back(viewer, event)
