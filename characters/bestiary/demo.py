from campaign.installation.demo import Demo
from characters.bestiary.services import paste_creatures

CREATURES = """\
Android warrior, 20, android, The Created, Obeys a thinker. Without one it stands guard.
Android worker, 15, android, The Created
Bog lurker, 6d6, mutated animal, , Waits under the duckweed. Afraid of fire.
Glow wolf, 5d6, mutated animal, , Hunts in packs of four. Can be seen coming at night.
Strangler reed, 3d6, mutated plant
"""


def play(demo: Demo) -> None:
    paste_creatures(demo.gm, CREATURES)
