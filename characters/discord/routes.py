from django.conf import settings
from django.urls import path

from characters.discord import api as rest
from characters.discord import views
from characters.discord.interactions import interactions

INTERACTIONS = path("discord/interactions/", interactions, name="discord-interactions")

site_pages = [INTERACTIONS] if settings.RENOWN_DISCORD_PUBLIC_KEY else []

pages = [
    path("discord/", views.DiscordPage.as_view(), name="discord"),
    path("discord/<slug:id>/untie/", views.UntiePage.as_view(), name="discord-untie"),
]

api = [
    path("discord-channels/", rest.ChannelsApi.as_view(), name="api-discord-channels"),
    path("discord-channels/<slug:id>/", rest.ChannelApi.as_view(), name="api-discord-channel"),
    path("discord-codes/", rest.CodesApi.as_view(), name="api-discord-codes"),
]
