from typing import Any

from django.conf import settings

from campaign.core.inputs.shapes import Nothing
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from characters.discord import selectors, services


class DiscordPage(FormPage):
    """The tied channels. Its form makes a code for another."""

    template_name = "discord/channels.html"
    title = "Discord commands"
    gm_only = True
    live = True
    shape, submit = Nothing, "Make a code"

    def context(self) -> dict[str, Any]:
        return {
            "set_up": bool(settings.RENOWN_DISCORD_PUBLIC_KEY),
            "channels": selectors.channels(self.viewer).values(),
            "code": selectors.open_code(self.viewer),
        }

    def save(self, typed: Nothing) -> str:
        services.new_code(self.viewer)
        return self.request.path


class UntiePage(FormPage):
    gm_only = True
    shape, submit = Nothing, "Untie it"
    intro = "Commands in that channel will no longer read this campaign."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.title = f"Untie #{one(selectors.channels(self.viewer), self.kwargs['id']).name}"

    def save(self, typed: Nothing) -> str:
        services.untie(self.viewer, self.kwargs["id"])
        return self.url("discord")
