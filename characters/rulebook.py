"""The Rules page: what it is made from, and its paragraphs for the search."""

from functools import lru_cache
from html.parser import HTMLParser
from typing import Any, NamedTuple

from django.template.loader import render_to_string

from campaign.models import Campaign
from campaign.rules.house_rules import HouseRules
from characters.rules import effects
from characters.rules.ladder import Ladder

TEMPLATE = "characters/rules.html"


def rules_context(rules: HouseRules) -> dict[str, Any]:
    ladder = Ladder(rules.rank_costs)
    ranks = range(2, len(ladder.costs) + 2)
    return {
        "rules": rules,
        "ladder": [(rank, effects.title(rank, []), ladder.cost_after(rank - 1)) for rank in ranks],
    }


class Paragraph(NamedTuple):
    anchor: str
    heading: str
    text: str


@lru_cache(maxsize=16)
def paragraphs(rules: HouseRules) -> list[Paragraph]:
    """They depend on the house rules alone, so campaigns that play alike share them."""
    page = {"shell": "campaign/refresh.html", "campaign": Campaign(id="any")}
    reader = _Reader()
    reader.feed(render_to_string(TEMPLATE, page | rules_context(rules)))
    return reader.paragraphs


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[Paragraph] = []
        self.anchor = self.chapter = self.heading = self.text = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "h2":
            self.anchor = dict(attrs).get("id") or ""
        if tag in ("h2", "h3", "p", "li"):
            self.text = ""

    def handle_data(self, data: str) -> None:
        self.text += data

    def handle_endtag(self, tag: str) -> None:
        text = " ".join(self.text.split())
        if tag == "h2":
            self.chapter = self.heading = text
        elif tag == "h3":
            self.heading = f"{self.chapter}: {text}"
        elif tag in ("p", "li") and self.chapter:
            self.paragraphs.append(Paragraph(self.anchor, self.heading, text))
