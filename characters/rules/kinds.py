"""What a character or a foe can be."""

from enum import StrEnum

HIGHEST_CHARISMA = 1_000


class Kind(StrEnum):
    PURE_STRAIN_HUMAN = "pure_strain_human"
    HUMANOID = "humanoid"
    MUTATED_ANIMAL = "mutated_animal"
    MUTATED_PLANT = "mutated_plant"
    ANDROID = "android"
    ROBOT = "robot"
    OTHER = "other"


class State(StrEnum):
    ACTIVE = "active"
    RETIRED = "retired"
    DEAD = "dead"
