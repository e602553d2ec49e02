from campaign import hooks
from campaign.webhooks.services import spread_news

hooks.event_posted.register(spread_news)
