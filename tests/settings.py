from campaign.settings import *  # noqa: F403
