"""The demo's robot: long on the road, and the worse for it."""

from campaign.core.inputs import parse
from campaign.installation.demo import Demo
from characters.facts import all_characters
from characters.robots import selectors, services
from characters.robots.events import JerryRig, RobotAcceptance, RobotBreakdown, RobotDamage
from characters.robots.inputs import RobotDesignFields
from characters.robots.models import Blueprint
from characters.robots.rules.designs import STOCK
from characters.robots.rules.spares import Stock


def play(demo: Demo) -> None:
    runner = _draft(demo, "Whippet", STOCK["runner"].design.as_json())
    _draft(demo, "Doorstop", STOCK["brawler"].design.as_json()[:4])
    key = demo.record(RobotAcceptance(design=runner, days_away=33)).result["character"]
    sheet = selectors.sheets(demo.gm)[key]
    services.give_orders(demo.gm, key, order=sheet.orders()["order"], upkeep=Stock.POWER)
    whippet = demo.cast["Whippet"] = all_characters(demo.gm)[key]
    demo.record(RobotDamage(character=whippet, hit_points=24))
    demo.record(RobotBreakdown(character=whippet, roll=20, percent=35))
    demo.record(JerryRig(character=whippet, system="tentacles", roll=60))


def _draft(demo: Demo, name: str, parts: list[dict[str, object]]) -> Blueprint:
    fields = {"name": name, "player": demo.player.user.username, "parts": parts}
    return services.save_design(demo.gm, parse(RobotDesignFields, fields, demo.gm))
