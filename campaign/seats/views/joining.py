"""Where an invite link leads: the one page at which a stranger may make an account."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaign.accounts.forms import SignUpForm
from campaign.models import Role
from campaign.seats import selectors
from campaign.seats.services import invites


@never_cache
def invite(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return _offer(request, code)
    except Http404:
        return render(request, "seats/dead_invite.html", status=404)


def _offer(request: HttpRequest, code: str) -> HttpResponse:
    offered = selectors.invite(code)
    user = request.user if request.user.is_authenticated else None
    form = SignUpForm(request.POST or None)
    if request.method == "POST" and (user := user or form.create_user()):
        if user != request.user:
            login(request, user, settings.MODEL_BACKEND)
        invites.accept(user, code)
        messages.success(request, f"Welcome to {offered.campaign}. You have a seat.")
        return redirect("home", offered.campaign_id)
    as_good = {Role.GM, offered.role}
    seated = user and user.seats.filter(campaign=offered.campaign, role__in=as_good).exists()
    return render(request, "seats/invite.html", {"invite": offered, "form": form, "seated": seated})
