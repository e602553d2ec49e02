from campaign.core import signals
from campaign.webhooks.services import spread_news

signals.changes_logged.connect(spread_news)
