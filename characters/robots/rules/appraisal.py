"""All that the builder says about a design."""

from dataclasses import dataclass
from functools import cached_property

from campaign.rules.house_rules import HouseRules
from characters.robots.rules.designs import Design, Fitting, fit
from characters.robots.rules.figures import Figures, describe, figures_of, figures_of_part
from characters.robots.rules.parts import PARTS, Part
from characters.robots.rules.problems import Problem, problems_of, put_over


@dataclass(frozen=True)
class Budget:
    name: str
    spent: int
    allowed: int

    @property
    def left(self) -> int:
        return self.allowed - self.spent


@dataclass(frozen=True)
class Line:
    fitting: Fitting
    gives: str
    figures: dict[str, int]


@dataclass(frozen=True)
class Offer:
    """A part that could be added, and the problems that it would bring."""

    part: Part
    gives: str
    problems: list[Problem]


@dataclass(frozen=True)
class Appraisal:
    design: Design
    rules: HouseRules

    @cached_property
    def problems(self) -> list[Problem]:
        return problems_of(self.design, self.rules)

    @cached_property
    def figures(self) -> Figures:
        return figures_of(self.design)

    @property
    def budgets(self) -> list[Budget]:
        return [
            Budget("Structure", self.design.structure, self.rules.robot_structure),
            Budget("Power", self.design.power, self.rules.robot_power),
        ]

    @property
    def lines(self) -> list[Line]:
        design = self.design
        return [
            Line(each, describe(each, design), figures_of_part(each, design))
            for each in design.fittings
        ]

    @property
    def offers(self) -> list[Offer]:
        fitted = self.design.copies()
        return [
            self._offer(part) for key, part in PARTS.items() if part.repeatable or key not in fitted
        ]

    def _offer(self, part: Part) -> Offer:
        changed = fit(self.design, part)
        gives = describe(Fitting(part), changed)
        return Offer(part, gives, put_over(self.design, changed, self.rules))
