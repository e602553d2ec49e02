from django.urls import path

from characters.api import characters, standings

api = [
    *characters.CharacterApi.urls("characters", "character"),
    path("characters/<slug:id>/ledger/", standings.LedgerApi.as_view(), name="api-ledger"),
    path("characters/<slug:id>/effects/", standings.EffectsApi.as_view(), name="api-effects"),
    path("standings/", standings.StandingsApi.as_view(), name="api-standings"),
]
