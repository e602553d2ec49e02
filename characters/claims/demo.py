"""The demo's player would like a second character."""

from campaign.core.viewer import Viewer
from campaign.installation.demo import Demo
from characters.claims.inputs import Claiming
from characters.claims.services import claim


def play(demo: Demo) -> None:
    note = "For the nights when Mara is in the workshop."
    claim(Viewer.of(demo.player), Claiming(character=demo.cast["Pike"], note=note))
