from characters.nights.models import Account, Night
from tests.access import GM, PLAYER, Route, each
from tests.access.campaign import adventures

nights = each(Night, "created_at")
accounts = each(Account, "created_at")

ROUTES = {
    "tonight": Route(GM, GM, adventures),
    "night-new": Route(GM, GM, adventures),
    "night": Route(PLAYER, arguments=nights),
    "night-edit": Route(GM, GM, nights),
    "night-delete": Route(GM, GM, nights),
    "night-account": Route(PLAYER, PLAYER, nights),
    "night-account-delete": Route(PLAYER, PLAYER, accounts),
    "api-nights": Route(PLAYER, GM),
    "api-night": Route(PLAYER, GM, nights),
    "api-night-accounts": Route(None, PLAYER, nights),
    "api-night-account": Route(PLAYER, PLAYER, accounts),
}
