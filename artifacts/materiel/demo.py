"""A truck with its supplies, a powerpack and a programme."""

from artifacts.facts import all_stacks
from artifacts.inputs import NewArtifact
from artifacts.materiel.events import Journey, KeepCache, Refuel
from artifacts.materiel.rules.caches import CellsAs
from artifacts.services.artifacts import add_artifact
from campaign.installation.demo import Demo


def play(demo: Demo) -> None:
    truck = add_artifact(demo.gm, NewArtifact(name="Six-wheeled truck", tags=["vehicle"]))
    # Three refills of liquid fuel, a repair manual and two spare parts.
    rolls = [4, 3, 30, 2, 3, 1, 4, 8, 80, 45, 20, 2]
    supplies = demo.record(KeepCache(found_with=truck, rolls=rolls))
    fuel = all_stacks(demo.gm)[supplies.result["artifacts"][0]]
    demo.record(Refuel(artifact=truck, fuel=fuel))
    demo.record(Journey(artifact=truck, distance=140))
    demo.record(KeepCache(rolls=[33, 70, 14], cells_as=CellsAs.POWERPACK))
    demo.record(KeepCache(rolls=[83, 8, 1, 78, 44]))
