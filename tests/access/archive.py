from tests.access import GM, USER, Route

ROUTES = {
    "export": Route(read=GM),
    "export-file": Route(read=GM),
    "restore": Route(read=USER, write=USER),
    "api-export": Route(read=GM),
    "api-campaign-files": Route(write=USER),
}
