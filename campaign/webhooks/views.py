from typing import Any

from campaign.core.inputs.shapes import Nothing, as_typed
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.webhooks import selectors, services
from campaign.webhooks.inputs import FORMATS, TOPICS, WebhookFields
from campaign.webhooks.models import Webhook


def _described(webhook: Webhook) -> str:
    return f"{FORMATS[webhook.format]} · {', '.join(TOPICS[each] for each in webhook.topics)}"


class WebhookFormPage(FormPage):
    """An address is a credential, so none of these shows on a screen that others can see."""

    gm_only = True
    section = "webhooks"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        if "id" in self.kwargs:
            self.webhook = one(selectors.webhooks(self.viewer), self.kwargs["id"])


class WebhooksPage(WebhookFormPage):
    template_name = "webhooks/webhooks.html"
    title = "Tell the group"
    shape, submit = WebhookFields, "Add the webhook"

    def context(self) -> dict[str, Any]:
        webhooks = selectors.webhooks(self.viewer).values()
        return {"webhooks": [(each, _described(each)) for each in webhooks]}

    def save(self, typed: Any) -> str:
        webhook = services.save_webhook(self.viewer, typed)
        self.say("The webhook is added. Send a test to see that it works.")
        return webhook.get_absolute_url()


class WebhookPage(WebhookFormPage):
    """The delivery log. Its form is the test button."""

    template_name = "webhooks/webhook.html"
    shape, submit = Nothing, "Send a test"

    def context(self) -> dict[str, Any]:
        log = selectors.deliveries(self.webhook, self.paging())
        return {
            "title": self.webhook.name,
            "webhook": self.webhook,
            "described": _described(self.webhook),
            "log": log,
            "waiting": any(each.due_at and each.attempts for each in log.items),
        }

    def save(self, typed: Any) -> str:
        services.send_test(self.viewer, self.webhook)
        return self.webhook.get_absolute_url()


class RetryPage(WebhookFormPage):
    title = submit = "Try now"
    shape = Nothing

    def save(self, typed: Any) -> str:
        services.try_now(self.viewer, self.webhook.id)
        return self.webhook.get_absolute_url()


class EditWebhookPage(WebhookFormPage):
    title = "Edit a webhook"
    shape = WebhookFields

    def current(self) -> dict[str, Any]:
        return as_typed(WebhookFields, one(selectors.webhooks(self.viewer), self.webhook.id))

    def save(self, typed: Any) -> str:
        corrected = typed.url != self.webhook.url
        webhook = services.save_webhook(self.viewer, typed, self.webhook)
        if corrected and not webhook.active:
            self.say("The address is changed. Switch the webhook back on to send what it missed.")
        return webhook.get_absolute_url()


class DeleteWebhookPage(WebhookFormPage):
    shape, submit = Nothing, "Delete the webhook"
    intro = "Its address, its secret and its log go for good. To pause it, switch it off instead."

    def context(self) -> dict[str, Any]:
        return {"title": f"Delete {self.webhook}?", "back": self.webhook.get_absolute_url()}

    def save(self, typed: Any) -> str:
        services.delete_webhook(self.viewer, self.webhook)
        self.say(f"{self.webhook} is deleted.")
        return self.url("webhooks")
