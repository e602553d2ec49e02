from characters.bestiary.models import Creature
from tests.access import GM, Route, each

creatures = each(Creature, "name")

ROUTES = {
    "creatures": Route(GM),
    "creature-new": Route(GM, GM),
    "creature-edit": Route(GM, GM, creatures),
    "creature-delete": Route(GM, GM, creatures),
    "creatures-paste": Route(GM, GM),
    "creatures-copy": Route(GM, GM),
    "creatures-from-fight": Route(GM, GM),
    "api-creatures": Route(GM, GM),
    "api-creature": Route(GM, GM, creatures),
    "api-creatures-paste": Route(None, GM),
    "api-creatures-copy": Route(None, GM),
    "api-creatures-from-fight": Route(None, GM),
}
