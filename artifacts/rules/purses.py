"""Domars, which are held in hundredths like points."""

from campaign.rules.limits import POINTS_PER_LINE
from campaign.rules.points import Hundredths, hundredths, pretty
from campaign.rules.refusals import Invalid, Refusal

PARTY = "party"  # in place of a character's id


def proceeds(each: Hundredths | None, quantity: int, *, named: bool = True) -> Hundredths:
    """What a sale brings in, at a price that the GM has `named` or at the item's own."""
    if each is None:
        raise Refusal("priceless", "It has no price. The GM must name one to sell it.")
    if each * quantity > hundredths(POINTS_PER_LINE):
        words = f"A sale may bring in at most {POINTS_PER_LINE:,} Ð."
        raise Invalid("price", words) if named else Refusal("priceless", f"{words} Name a price.")
    return each * quantity


def check_funds(whose: str, purse: Hundredths, change: Hundredths) -> None:
    if change < 0 and purse + change < 0:
        raise Refusal(
            "not_enough_domars", f"{whose} has {pretty(purse)} Ð, and this takes {pretty(-change)}."
        )
