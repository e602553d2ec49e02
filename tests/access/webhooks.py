from campaign.webhooks.models import Webhook
from tests.access import GM, Route


def webhooks(campaign):
    """The demo has none, since it must call nobody."""
    fields = {"name": "Bot", "url": "https://hooks.example/", "format": "json"}
    return [(Webhook.objects.get_or_create(campaign=campaign, **fields)[0].id,)]


ROUTES = {
    "webhooks": Route(GM, GM),
    "webhook": Route(GM, GM, webhooks),
    "webhook-edit": Route(GM, GM, webhooks),
    "webhook-delete": Route(GM, GM, webhooks),
    "webhook-retry": Route(GM, GM, webhooks),
    "api-webhook-retry": Route(write=GM, arguments=webhooks),
    "api-webhooks": Route(GM, GM),
    "api-webhook": Route(GM, GM, webhooks),
    "api-deliveries": Route(read=GM, arguments=webhooks),
    "api-webhook-test": Route(write=GM, arguments=webhooks),
}
