"""What keeps a design from being played."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.rules.house_rules import HouseRules
from characters.robots.rules.designs import Design
from characters.robots.rules.figures import DEXTERITY_CAP, upgraded
from characters.robots.rules.parts import ESSENTIALS, PARTS, Group

MOST_BOXES = 4


@dataclass(frozen=True)
class Problem:
    code: str
    detail: str


def problems_of(design: Design, rules: HouseRules) -> list[Problem]:
    return [*_budgets(design, rules), *_essentials(design), *_limits(design)]


def put_over(design: Design, changed: Design, rules: HouseRules) -> list[Problem]:
    """The problems that a change to a design would bring or make worse."""
    known = problems_of(design, rules)
    eased = {
        "over_structure": changed.structure < design.structure,
        "over_power": changed.power < design.power,
    }
    return [
        problem
        for problem in problems_of(changed, rules)
        if problem not in known and not eased.get(problem.code)
    ]


def _budgets(design: Design, rules: HouseRules) -> Iterator[Problem]:
    for kind, spent, budget in (
        ("structure", design.structure, rules.robot_structure),
        ("power", design.power, rules.robot_power),
    ):
        if spent > budget:
            yield Problem(f"over_{kind}", f"{spent - budget:,} over the {budget:,} {kind} points.")


def _essentials(design: Design) -> Iterator[Problem]:
    for group, noun in ESSENTIALS.items():
        copies = sum(fitting.count for fitting in design.fitted(group))
        if not copies:
            yield Problem(f"needs_{group}", f"It needs a {noun}.")
        elif copies > 1:
            yield Problem("only_one", f"A robot has one {noun}, not {copies:,}.")


def _limits(design: Design) -> Iterator[Problem]:
    copies = design.copies()
    for key, count in copies.items():
        part = PARTS[key]
        if count > 1 and not part.repeatable and part.group not in ESSENTIALS:
            yield Problem("only_one", f"{part.name} can be fitted once, not {count:,} times.")
    if copies["box"] > MOST_BOXES:
        yield Problem(
            "too_many_boxes", f"There is room for {MOST_BOXES} boxes, not {copies['box']:,}."
        )
    for logic in design.fitted(Group.LOGIC):
        if (dexterity := upgraded(logic)["dexterity"]) > DEXTERITY_CAP:
            yield Problem(
                "dexterity_cap", f"Dexterity stops at {DEXTERITY_CAP}, not {dexterity:,}."
            )
