"""The kinds of event that are about cells and power."""

from artifacts.cells.events.days import Ageing, PowerDays
from artifacts.cells.events.finding import FindCells, SetNeeds
from artifacts.cells.events.lampreys import AttachLamprey, LampreyDrain, RemoveLamprey
from artifacts.cells.events.supplying import BroadcastRange, GiftUpkeep, Placement, Renewal
from artifacts.cells.events.switches import Daylight, Switch
from artifacts.cells.events.testing import WorkingCheck
from artifacts.cells.events.using import Fire, LoadCells, RechargeCells, UnloadCells
from artifacts.cells.marks import CELLS

__all__ = [
    "CELLS",
    "Ageing",
    "AttachLamprey",
    "BroadcastRange",
    "Daylight",
    "FindCells",
    "Fire",
    "GiftUpkeep",
    "LampreyDrain",
    "LoadCells",
    "Placement",
    "PowerDays",
    "RechargeCells",
    "RemoveLamprey",
    "Renewal",
    "SetNeeds",
    "Switch",
    "UnloadCells",
    "WorkingCheck",
]
