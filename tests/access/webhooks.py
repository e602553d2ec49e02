from campaign.webhooks.models import Webhook
from tests.access import GM, Route, each

webhooks = each(Webhook, "created_at")

ROUTES = {
    "webhooks": Route(GM, GM),
    "webhook": Route(GM, GM, webhooks),
    "webhook-edit": Route(GM, GM, webhooks),
    "webhook-delete": Route(GM, GM, webhooks),
    "api-webhooks": Route(GM, GM),
    "api-webhook": Route(GM, GM, webhooks),
    "api-deliveries": Route(read=GM, arguments=webhooks),
    "api-webhook-test": Route(write=GM, arguments=webhooks),
}
