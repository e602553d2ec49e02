"""The kinds of event that are about materiel."""

from artifacts.materiel.events.caches import KeepCache
from artifacts.materiel.events.using import Install, Journey, LoadAmmunition, Refuel, UsePart

__all__ = ["Install", "Journey", "KeepCache", "LoadAmmunition", "Refuel", "UsePart"]
