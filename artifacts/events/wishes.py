"""What players ask of the GM about their things, as sentences."""

from collections.abc import Mapping
from typing import Any

from artifacts.events.loans import Borrowing
from artifacts.events.purchases import Purchase
from artifacts.events.purses import Sale
from artifacts.events.turn_ins import TurnIn
from campaign.requests.wishes import wish
from campaign.rules.phrases import Phrase, Step

TO_GIVE = Phrase("wish.give", "{who:character} asks to give {what:step} to {where:community}")
TO_SELL = Phrase("wish.sell", "{who:character} asks to sell {what:step}")
TO_BORROW = Phrase("wish.borrow", "{who:character} asks to borrow {what:step} at {base:base}")
TO_BUY = Phrase("wish.buy", "{who:character} asks to buy {what:step}")
TO_BUY_AT = Phrase("wish.buy_at", "{who:character} asks to buy {what:step} at {base:base}")
SOME = Phrase("wish.some", "{count:times}{item:artifact}")
NAMED = Phrase("wish.named", "{count:times}{name}")
LISTED = Phrase("wish.listed", "{count:times}{key:entry}")
WHOLE_STACK = Phrase("wish.whole_stack", "The whole stack.")
KEEPS_CELLS = Phrase("wish.keeps_cells", "Any cells are taken out first, and kept.")
WORTH = Phrase("wish.worth", "Said to cost {price} Ð each.")


@wish(TurnIn, "turn in an artifact")
def _to_give(asked: Mapping[str, Any]) -> list[Step]:
    sentence = TO_GIVE(who=asked["character"], what=_held(asked), where=asked["community"])
    return [sentence, *_on_parting(asked)]


@wish(Sale, "sell")
def _to_sell(asked: Mapping[str, Any]) -> list[Step]:
    return [TO_SELL(who=asked["character"], what=_held(asked)), *_on_parting(asked)]


@wish(Borrowing, "borrow")
def _to_borrow(asked: Mapping[str, Any]) -> list[Step]:
    sentence = TO_BORROW(who=asked["character"], what=_wanted(asked), base=asked["base"])
    price = asked.get("price")
    return [sentence, WORTH(price=price.removesuffix(".00"))] if price else [sentence]


@wish(Purchase, "buy")
def _to_buy(asked: Mapping[str, Any]) -> list[Step]:
    says = TO_BUY_AT if asked.get("base") else TO_BUY
    return [says(who=asked["character"], what=_wanted(asked), base=asked.get("base"))]


def _held(asked: Mapping[str, Any]) -> Step:
    return SOME(count=asked.get("quantity") or 1, item=asked["artifact"])


def _wanted(asked: Mapping[str, Any]) -> Step:
    count, name = asked["quantity"], asked.get("name")
    return NAMED(count=count, name=name) if name else LISTED(count=count, key=asked["catalog"])


def _on_parting(asked: Mapping[str, Any]) -> list[Step]:
    holds = [(WHOLE_STACK, not asked.get("quantity")), (KEEPS_CELLS, asked.get("take_out"))]
    return [phrase() for phrase, is_so in holds if is_so]
