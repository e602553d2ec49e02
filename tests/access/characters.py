from campaign.models import Event
from characters.models import Character
from tests.access import GM, PLAYER, Route, each

characters = each(Character, "created_at")

ROUTES = {
    "party": Route(PLAYER),
    "setup": Route(GM),
    "rules": Route(PLAYER),
    "at-the-table": Route(GM),
    "character-new": Route(GM, GM),
    "character": Route(PLAYER, arguments=characters),
    "character-belongings": Route(PLAYER, arguments=characters),
    "character-membership": Route(PLAYER, arguments=characters),
    "character-edit": Route(PLAYER, PLAYER, characters),
    "character-origin": Route(GM, GM, characters),
    "character-reveal": Route(GM, GM, characters),
    "character-delete": Route(GM, GM, characters),
    "api-characters": Route(PLAYER, GM),
    "api-character": Route(PLAYER, PLAYER, characters),
    "api-origin": Route(GM, GM, characters),
    "api-corrections": Route(PLAYER, arguments=characters),
    "api-ledger": Route(PLAYER, arguments=characters),
    "api-effects": Route(PLAYER, arguments=characters),
    "api-missions": Route(PLAYER),
    "api-mission": Route(PLAYER, arguments=each(Event, "number", kind="award", state="draft")),
    "api-standings": Route(PLAYER),
}
