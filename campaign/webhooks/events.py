from campaign.core import signals
from campaign.webhooks.services import spread_news

signals.event_posted.connect(spread_news)
