"""What a design can do: the figures of each part, and of the whole robot."""

from dataclasses import asdict, dataclass, replace

from characters.robots.rules.designs import Design, Fitting
from characters.robots.rules.parts import ESSENTIALS, Group

DEXTERITY_CAP = 18


@dataclass(frozen=True, kw_only=True)
class Figures:
    """The defaults are what every robot has for free. None waits for a part to supply it."""

    speed_kph: int | None = None
    carry_lb: int | None = None
    dexterity: int | None = None
    systems: int | None = None
    armor_class: int | None = None
    hit_points: int = 80
    mental_resistance: int = 10
    radiation_resistance: int = 10
    load_lb: int = 0
    depth_ft: int = 20
    coldest_f: int = -40
    hottest_f: int = 120
    boxes: int = 0


def upgraded(fitting: Fitting) -> dict[str, int]:
    """The figures of one copy, with its upgrades."""
    figures = dict(fitting.part.figures)
    for key, steps in fitting.upgrades.items():
        upgrade = fitting.part.upgrades[key]
        figures |= {name: figures[name] + step * steps for name, step in upgrade.adds.items()}
        figures |= upgrade.sets
    return figures


def figures_of_part(fitting: Fitting, design: Design) -> dict[str, int]:
    """The figures of one copy, as they stand beside the rest of the design."""
    figures = upgraded(fitting)
    if "dexterity" in figures:
        figures["dexterity"] = min(figures["dexterity"], DEXTERITY_CAP)
    if sum(each.count for each in design.fitted(Group.WEAPON) if each.part.structure) == 1:
        figures |= fitting.part.when_alone
    return figures


def describe(fitting: Fitting, design: Design) -> str:
    return fitting.part.gives.format(**figures_of_part(fitting, design))


def figures_of(design: Design) -> Figures:
    """Where a design has two of something that it may have one of, the first counts."""
    counted = [replace(each, count=1) for group in ESSENTIALS for each in design.fitted(group)[:1]]
    totals = asdict(Figures())
    for fitting in counted + design.fitted(Group.DEVICE):
        for name, figure in figures_of_part(fitting, design).items():
            if name in totals:
                totals[name] = (totals[name] or 0) + figure * fitting.count
    return Figures(**totals)
