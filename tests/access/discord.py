from characters.discord.models import TiedChannel
from tests.access import GM, Route


def channels(campaign):
    tied = {"snowflake": campaign.id, "name": "table-talk"}
    return [(TiedChannel.objects.get_or_create(campaign=campaign, **tied)[0].id,)]


ROUTES = {
    "discord": Route(GM, GM),
    "discord-untie": Route(GM, GM, channels),
    "api-discord-channels": Route(GM),
    "api-discord-channel": Route(GM, GM, channels),
    "api-discord-codes": Route(write=GM),
}
