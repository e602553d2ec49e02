from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.core.pages.base import CampaignPage
from campaign.rules.limits import PORTRAIT_BYTES
from campaign.rules.refusals import Invalid
from characters.portraits import images, selectors, services
from characters.selectors import party


class PortraitImage(CampaignPage):
    def get(self, request: HttpRequest) -> HttpResponse:
        image = selectors.image_of(self.viewer, self.kwargs["id"])
        headers = {"Cache-Control": "private, max-age=3600"}
        return HttpResponse(image, images.MEDIA_TYPE, headers=headers)


class PortraitPage(CampaignPage):
    template_name = "portraits/portrait.html"
    section = "party"
    takes_uploads = True

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.profile = party.profile(self.viewer, self.kwargs["id"])
        services.must_be_theirs(self.viewer, self.profile.id)

    def context(self) -> dict[str, Any]:
        return {
            "title": f"Portrait of {self.profile.name}",
            "profile": self.profile,
            "has_one": self.profile.id in selectors.digests(self.viewer),
            "megabytes": PORTRAIT_BYTES // 2**20,
        }

    def post(self, request: HttpRequest) -> HttpResponse:
        if "remove" in request.POST:
            services.remove_portrait(self.viewer, self.profile.id)
            return redirect(self.profile)
        try:
            image = images.portrait_from(request.FILES.get("file"))
        except Invalid as error:
            return self.render(self.context() | {"problem": error.detail}, status=400)
        services.set_portrait(self.viewer, self.profile.id, image)
        return redirect(self.profile)
