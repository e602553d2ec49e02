"""What Renown is made of. Nothing here depends on where it runs."""

RENOWN_APPS = [
    "campaign",
    "campaign.accounts",
    "characters",
]

# How `characters` learns what a membership changes, without importing `alliances`.
RENOWN_PERKS = "characters.perks.no_perks"
