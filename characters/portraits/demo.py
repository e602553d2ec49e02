from pathlib import Path

from campaign.installation.demo import Demo
from characters.portraits.services import set_portrait


def play(demo: Demo) -> None:
    image = Path(__file__).with_name("demo.webp").read_bytes()
    set_portrait(demo.gm, demo.cast["Mara Voss"].id, image)
