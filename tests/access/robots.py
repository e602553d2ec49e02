from characters.robots.models import Blueprint, Chassis
from tests.access import PLAYER, USER, Route, each

designs = each(Blueprint, "created_at")


def robots(campaign):
    return list(Chassis.objects.filter(campaign=campaign).values_list("character_id"))


ROUTES = {
    "robot-designs": Route(PLAYER),
    "robot-design-new": Route(PLAYER, PLAYER),
    "robot-design": Route(PLAYER, PLAYER, designs),
    "robot-design-delete": Route(PLAYER, PLAYER, designs),
    "robot": Route(PLAYER, PLAYER, robots),
    "api-robot-parts": Route(USER),
    "api-robot-calculator": Route(write=USER),
    "api-robot-designs": Route(PLAYER, PLAYER),
    "api-robot-design": Route(PLAYER, PLAYER, designs),
    "api-robots": Route(PLAYER),
    "api-robot": Route(PLAYER, PLAYER, robots),
}
