from campaign.accounts import links
from campaign.accounts.services import issue_token
from tests.access import ANYONE, USER, Route


def tokens(campaign):
    return [(issue_token(user=campaign.owner, name="To revoke")[0].id,)]


def link_of(path_for):
    return lambda campaign: [tuple(path_for(campaign.owner).split("/")[-3:-1])]


ROUTES = {
    "sign-in": Route(ANYONE, ANYONE),
    "sign-up": Route(ANYONE, ANYONE),
    "sign-out": Route(None, ANYONE),
    "demo-sign-in": Route(ANYONE, arguments=link_of(links.sign_in_path)),
    "forgotten-password": Route(ANYONE, ANYONE),
    "reset-password": Route(ANYONE, ANYONE, link_of(links.reset_path)),
    "account": Route(USER, USER),
    "change-password": Route(USER, USER),
    "change-email": Route(None, USER),
    "revoke-token": Route(None, USER, tokens),
    "api-me": Route(USER),
    "api-tokens": Route(USER, USER),
    "api-token": Route(USER, USER, tokens),
    "api-schema": Route(ANYONE),
    "api-docs": Route(ANYONE),
}
