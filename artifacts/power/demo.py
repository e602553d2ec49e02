"""Mara's powered armor, and a fight with a warbot that is still going on."""

from artifacts.facts import all_stacks
from artifacts.gear.events import Equipping
from artifacts.gear.inputs import GearRow
from artifacts.power.events import ArmorCell, NewShield, RoundEnd, ShieldHit, SuitAction
from artifacts.power.facts import all_shields
from artifacts.power.rules.armor import Action
from artifacts.rules.catalog import CATALOG
from campaign.core.inputs import parse
from campaign.installation.demo import Demo
from campaign.table.events import HouseRuleChange


def play(demo: Demo) -> None:
    gm, mara = demo.gm, demo.cast["Mara Voss"]
    rules = {"power_points": True, "shield_system": "regenerating"}
    demo.record(parse(HouseRuleChange, {"house_rules": rules}, gm))

    armor = GearRow(name="Scout armor", category="armor", caliber=7)
    [key] = demo.record(Equipping(character=mara, items=[armor])).result["artifacts"]
    suit = all_stacks(gm)[key]
    demo.record(ArmorCell(artifact=suit))
    demo.record(SuitAction(suit=suit, use=Action.FLIGHT, amount=6))
    demo.record(SuitAction(suit=suit, use=Action.LASER, amount=4))

    demo.record(NewShield(character=mara, name="Force belt", strength=50))
    demo.record(NewShield(war_machine=CATALOG["warbot"]))
    for shield, damage in zip(all_shields(gm).values(), (30, 85), strict=True):
        demo.record(ShieldHit(shield=shield, damage=damage))
    demo.record(RoundEnd())
