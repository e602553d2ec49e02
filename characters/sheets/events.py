from campaign.core.inputs import Name, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import register
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase

IMPORTED = Phrase("import.imported", "Imported {name}")


@register
class Import(Command):
    """The cause of every event that a sheet brought, so that voiding it voids them all."""

    kind = "import"
    label = "Import"

    name: str = ask(Name)

    def plan(self, scene: Scene) -> Outcome:
        return Outcome(summary=IMPORTED(name=self.name), audience=Audience.GM)
