"""What Renown is made of. Nothing here depends on where it runs."""

# In the order of their imports: each may use those above it.
RENOWN_APPS = [
    "campaign",
    "campaign.core",
    "campaign.accounts",
    "campaign.table",
    "campaign.seats",
    "campaign.requests",
    "campaign.search",
    "campaign.webhooks",
    "campaign.archive",
    "campaign.installation",
    "characters",
    "characters.bestiary",
    "characters.nights",
    "characters.portraits",
    "characters.robots",
    "characters.sheets",
    "characters.discord",
    "characters.claims",
    "characters.home",
    "alliances",
    "artifacts",
    "artifacts.cells",
    "artifacts.gear",
    "artifacts.power",
    "artifacts.materiel",
]

# How `characters` learns what a membership changes, without importing `alliances`.
RENOWN_PERKS = "alliances.facts.perks_by_community"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaign.accounts.authentication.BearerToken"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["campaign.accounts.throttling.RateLimit"],
    "DEFAULT_PARSER_CLASSES": ["campaign.core.api.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "campaign.core.api.schema.AutoSchema",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
}
DRF_STANDARDIZED_ERRORS = {
    "EXCEPTION_HANDLER_CLASS": "campaign.core.api.errors.ExceptionHandler",
    "EXCEPTION_FORMATTER_CLASS": "campaign.core.api.errors.ExceptionFormatter",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Renown",
    "DESCRIPTION": "A campaign tracker for Gamma World. Whatever a page can do, the API can.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": r"/api/v1(/campaigns/\{campaign_id\})?",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [
        "campaign.core.api.schema.add_conventions",
        "campaign.installation.description.add_examples",
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
