from campaign.models import Community
from tests.access import GM, PLAYER, Route, each
from tests.access.campaign import communities
from tests.access.characters import characters

alliances = each(Community, "name", cryptic=True)

ROUTES = {
    "alliances": Route(PLAYER),
    "alliance-new": Route(GM, GM),
    "alliance-edit": Route(GM, GM, alliances),
    "npc-ladder": Route(GM, GM, communities),
    "prospects": Route(PLAYER, arguments=characters),
    "move-in": Route(GM, GM),
    "api-alliances": Route(PLAYER, GM),
    "api-alliance": Route(PLAYER, GM, alliances),
    "api-npc-ladder": Route(PLAYER, GM, communities),
    "api-memberships": Route(PLAYER, arguments=characters),
    "api-prospects": Route(PLAYER, arguments=characters),
    "api-move-in": Route(None, GM),
}
