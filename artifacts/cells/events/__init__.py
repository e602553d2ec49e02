"""The kinds of event that are about cells."""

from artifacts.cells.events.finding import FindCells, SetNeeds
from artifacts.cells.events.using import Fire, LoadCells, RechargeCells, UnloadCells

__all__ = ["FindCells", "Fire", "LoadCells", "RechargeCells", "SetNeeds", "UnloadCells"]
