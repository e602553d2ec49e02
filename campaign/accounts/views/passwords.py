"""Changing a password, and resetting a forgotten one."""

from typing import Any

from axes.utils import reset as lift_lockout
from django.conf import settings
from django.contrib.auth import views as auth
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse_lazy

from campaign.accounts import emails
from campaign.accounts.forms import ChangePasswordForm, ForgottenForm, SetPasswordForm


class ChangePassword(SuccessMessageMixin, auth.PasswordChangeView):
    template_name = "accounts/change_password.html"
    success_url = reverse_lazy("account")
    success_message = "Your password is changed, and your other devices are signed out."

    def get_form_class(self) -> Any:
        user: Any = self.request.user
        return ChangePasswordForm if user.has_usable_password() else SetPasswordForm


class ResetPassword(SuccessMessageMixin, auth.PasswordResetConfirmView):
    template_name = "accounts/reset_password.html"
    form_class = SetPasswordForm
    post_reset_login = True
    post_reset_login_backend = settings.MODEL_BACKEND
    success_url = settings.LOGIN_REDIRECT_URL
    success_message = "Your new password is set."

    def form_valid(self, form: Any) -> HttpResponse:
        lift_lockout(username=form.user.folded)
        return super().form_valid(form)


def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(request.POST or None) if settings.RENOWN_SENDS_EMAIL else None
    sent = False
    if form and form.is_valid():
        emails.send_reset_links(request, form.cleaned_data["email"])
        sent = True
    return render(request, "accounts/forgotten.html", {"form": form, "sent": sent})
