from characters.claims.models import Claim
from tests.access import GM, PLAYER, Route, each
from tests.access.characters import characters

claims = each(Claim, "created_at")

ROUTES = {
    "home": Route(PLAYER, PLAYER),
    "api-news": Route(PLAYER, PLAYER),
    "api-next-ranks": Route(PLAYER, arguments=characters),
    "api-close-to-a-rank": Route(PLAYER),
    "claim-new": Route(PLAYER, PLAYER),
    "claim-propose": Route(PLAYER, PLAYER),
    "claim-approve": Route(GM, GM, claims),
    "claim-decline": Route(GM, GM, claims),
    "claim-withdraw": Route(PLAYER, PLAYER, claims),
    "api-claims": Route(PLAYER, PLAYER),
    "api-proposals": Route(None, PLAYER),
    "api-claim": Route(PLAYER, PLAYER, claims),
    "api-claim-approve": Route(None, GM, claims),
    "api-claim-decline": Route(None, GM, claims),
}
