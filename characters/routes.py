from django.urls import path

from campaign.core.pages.deleting import delete_route
from characters.api import characters, missions, origins, standings
from characters.selectors.party import profiles
from characters.services.characters import delete_character
from characters.views import character, origin, party

pages = [
    path("", party.PartyPage.as_view(), name="party"),
    path("setup/", party.SetupPage.as_view(), name="setup"),
    path("rules/", party.RulesPage.as_view(), name="rules"),
    path("at-the-table/", party.AtTheTablePage.as_view(), name="at-the-table"),
    path("characters/new/", character.NewCharacterPage.as_view(), name="character-new"),
    path("characters/<slug:id>/", character.StandingTab.as_view(), name="character"),
    *(
        path(
            f"characters/<slug:id>/{tab}/",
            character.CharacterTab.as_view(tab=tab),
            name=f"character-{tab}",
        )
        for tab in ("belongings", "membership")
    ),
    path(
        "characters/<slug:id>/edit/", character.EditCharacterPage.as_view(), name="character-edit"
    ),
    path("characters/<slug:id>/origin/", origin.OriginPage.as_view(), name="character-origin"),
    path("characters/<slug:id>/reveal/", character.RevealPage.as_view(), name="character-reveal"),
    delete_route("characters", "character", profiles, delete_character, section="party"),
]

api = [
    *characters.CharacterApi.urls("characters", "character"),
    path("characters/<slug:id>/origin/", origins.OriginApi.as_view(), name="api-origin"),
    path(
        "characters/<slug:id>/corrections/",
        standings.CorrectionsApi.as_view(),
        name="api-corrections",
    ),
    path("characters/<slug:id>/ledger/", standings.LedgerApi.as_view(), name="api-ledger"),
    path("characters/<slug:id>/effects/", standings.EffectsApi.as_view(), name="api-effects"),
    path("missions/", missions.MissionsApi.as_view(), name="api-missions"),
    path("missions/<slug:id>/", missions.MissionApi.as_view(), name="api-mission"),
    path("standings/", standings.StandingsApi.as_view(), name="api-standings"),
]
