from campaign.requests.models import Request
from campaign.requests.selectors import requestable
from tests.access import GM, PLAYER, Route, each

requests = each(Request, "created_at")

ROUTES = {
    "requests": Route(PLAYER),
    "request-new": Route(PLAYER, PLAYER, lambda campaign: [(path,) for path in requestable()]),
    "request-approve": Route(GM, GM, requests),
    "request-decline": Route(GM, GM, requests),
    "request-withdraw": Route(PLAYER, PLAYER, requests),
    "api-requests": Route(PLAYER),
    "api-request": Route(PLAYER, PLAYER, requests),
    "api-approve": Route(None, GM, requests),
    "api-decline": Route(None, GM, requests),
    **{f"api-ask-{kind.kind}": Route(None, PLAYER) for kind in requestable().values()},
}
