from campaign.models import Adventure
from characters.models import Character
from tests.access import GM, PLAYER, Route, each

closed = each(Adventure, "created_at", closed_day__isnull=False)


def spreadsheets(campaign):
    # An XLSX has the same rows, but its bytes hold the time at which it was made.
    return [("standings", "csv"), ("ledgers", "csv")]


ROUTES = {
    "import": Route(GM, GM),
    "import-preview": Route(GM, GM),
    "import-progress": Route(GM),
    "spreadsheet": Route(PLAYER, arguments=spreadsheets),
    "character-sheet": Route(PLAYER, arguments=each(Character, "created_at")),
    "recap": Route(PLAYER, arguments=closed),
    "api-imports": Route(write=GM),
    "api-spreadsheet": Route(PLAYER, arguments=spreadsheets),
    "api-recap": Route(PLAYER, arguments=closed),
}
