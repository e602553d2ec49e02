from django.urls import path

from characters.sheets.api.exports import RecapApi, SpreadsheetApi
from characters.sheets.api.imports import ImportsApi
from characters.sheets.views.imports import ImportPage, PreviewPage, ProgressPage
from characters.sheets.views.paper import CharacterSheetPage, RecapPage, SpreadsheetPage

SPREADSHEET = "spreadsheets/<slug:table>/<slug:ending>/"

pages = [
    path("import/", ImportPage.as_view(), name="import"),
    path("import/preview/", PreviewPage.as_view(), name="import-preview"),
    path("import/progress/", ProgressPage.as_view(), name="import-progress"),
    path(SPREADSHEET, SpreadsheetPage.as_view(), name="spreadsheet"),
    path("characters/<slug:id>/sheet/", CharacterSheetPage.as_view(), name="character-sheet"),
    path("adventures/<slug:id>/recap/", RecapPage.as_view(), name="recap"),
]

api = [
    path("imports/", ImportsApi.as_view(), name="api-imports"),
    path(SPREADSHEET, SpreadsheetApi.as_view(), name="api-spreadsheet"),
    path("adventures/<slug:id>/recap/", RecapApi.as_view(), name="api-recap"),
]
