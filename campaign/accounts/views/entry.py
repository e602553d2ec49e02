"""Getting in: signing in, the first account, open sign-up and the demo's links."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from campaign.accounts import links, selectors, visitors
from campaign.accounts.forms import SetupForm, SignInForm, SignUpForm
from campaign.accounts.models import User


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    authentication_form = SignInForm

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if selectors.awaits_first_account() and not self.invited():
            return redirect("sign-up")
        return super().get(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        ways_in = {"open_sign_up": settings.RENOWN_OPEN_SIGN_UP, "invited": self.invited()}
        return super().get_context_data(**ways_in, **kwargs)

    def invited(self) -> bool:
        return self.get_redirect_url().startswith("/invites/")


@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    first = selectors.awaits_first_account()
    if not first and not settings.RENOWN_OPEN_SIGN_UP:
        return render(request, "accounts/by_invite.html", status=403)
    needs_code = first and not visitors.is_at_the_server(request)
    form = (SetupForm if needs_code else SignUpForm)(request.POST or None)
    if user := form.create_user():
        login(request, user, settings.MODEL_BACKEND)
        return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "accounts/sign_up.html", {"form": form, "first": first})


@require_GET
@never_cache
def demo_sign_in(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    user = User.objects.filter(pk=user_id, is_demo=True).first()
    if user and links.sign_in_tokens.check_token(user, token):
        login(request, user, settings.MODEL_BACKEND)
    elif request.user != user:
        messages.error(request, "That link has been used. Start the demo again for a new one.")
    return redirect(settings.LOGIN_REDIRECT_URL)
