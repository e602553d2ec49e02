"""A blaster that has seen use, and a handful of found cells."""

from artifacts.cells.events import FindCells, Fire
from artifacts.inputs import NewArtifact
from artifacts.rules.catalog import CATALOG
from artifacts.services.artifacts import add_artifact
from campaign.installation.demo import Demo


def play(demo: Demo) -> None:
    blaster = NewArtifact(catalog=CATALOG["mark-v-blaster"], holder=demo.cast["Mara Voss"])
    demo.record(Fire(artifact=add_artifact(demo.gm, blaster), shots=2))
    demo.record(FindCells(cell="c-cell", quantity=4, rolls=[7, 35, 62, 90]))
    add_artifact(demo.gm, NewArtifact(catalog=CATALOG["solar-recharger"]))
