"""What the change log says of robots and their designs."""

from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from characters.robots import selectors, services
from characters.robots.models import Blueprint, Chassis
from characters.signals import given_to_player

watch(Watched("robot_design", selectors.design), Blueprint)
watch(Watched("robot", selectors.sheet), Chassis, "character_id")
given_to_player.connect(services.hand_over_design)
