"""A user's own page: their email address and API tokens."""

from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaign.accounts.forms import EmailForm, TokenForm
from campaign.accounts.models import User


def _page(request: HttpRequest, **context: Any) -> HttpResponse:
    user = cast(User, request.user)
    context.setdefault("token_form", TokenForm(user))
    if settings.RENOWN_SENDS_EMAIL:
        context.setdefault("email_form", EmailForm(initial={"email": user.email}))
    tokens = user.tokens.select_related("campaign")
    return render(request, "accounts/account.html", {"tokens": tokens, **context})


@login_required
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    """A new token is shown in the answer to its POST, so that it is never stored to be shown."""
    form = TokenForm(cast(User, request.user), request.POST)
    if not form.is_valid():
        return _page(request, token_form=form)
    return _page(request, secret=form.issue())


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: str) -> HttpResponse:
    token = get_object_or_404(cast(User, request.user).tokens, pk=token_id)
    token.delete()
    messages.success(request, f"“{token.name}” no longer works.")
    return redirect("account")


@login_required
@require_POST
def change_email(request: HttpRequest) -> HttpResponse:
    form = EmailForm(request.POST)
    if not form.is_valid():
        return _page(request, email_form=form)
    User.objects.filter(pk=cast(User, request.user).pk).update(**form.cleaned_data)
    messages.success(request, "Your email address is saved.")
    return redirect("account")
