from campaign.core import signals
from campaign.webhooks.spreading import spread_news

signals.changes_logged.connect(spread_news)
