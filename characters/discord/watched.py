from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer
from characters.discord.models import TiedChannel
from characters.discord.selectors import channels


def _channel(viewer: Viewer, key: str) -> object:
    return channels(viewer).get(key) if viewer.is_gm else None


watch(Watched("discord_channel", _channel), TiedChannel)
