"""Settings, all from the environment. docs/hosting.md explains each variable."""

from campaign.settings.accounts import *  # noqa: F403
from campaign.settings.address import *  # noqa: F403
from campaign.settings.data import *  # noqa: F403
from campaign.settings.mail import *  # noqa: F403
from campaign.settings.product import *  # noqa: F403
from campaign.settings.web import *  # noqa: F403
