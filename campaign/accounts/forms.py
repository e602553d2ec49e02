"""Django's account forms, in Renown's words."""

from datetime import timedelta
from typing import Any, cast

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from campaign.accounts import links, rules, selectors, services
from campaign.accounts.models import Access, User
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.refusals import Invalid

PASSWORD_HELP = "At least 8 characters, and not a common password."
EMAIL_HELP = "Optional. It is used only to reset a forgotten password."
EVERY = "every"


class SignInForm(auth.AuthenticationForm):
    def get_invalid_login_error(self) -> ValidationError:
        if getattr(self.request, "axes_locked_out", False):
            minutes = settings.AXES_COOLOFF_TIME.seconds // 60
            return ValidationError(
                f"Too many wrong passwords. Try again in {minutes} minutes, or reset yours."
            )
        return ValidationError("That username and password do not match.")


class SignUpForm(forms.Form):
    username = auth.UsernameField(
        max_length=rules.USERNAME_LENGTH, help_text="The others at your table will see it."
    )
    email = forms.EmailField(required=False, max_length=254, help_text=EMAIL_HELP)
    password1, password2 = auth.SetPasswordMixin.create_password_fields(label2="Password, again")
    password1.help_text, password2.help_text = PASSWORD_HELP, ""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.RENOWN_SENDS_EMAIL:
            del self.fields["email"]

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password

    def clean_password2(self) -> None:
        if self.cleaned_data["password2"] != self.data.get("password1"):
            raise ValidationError(auth.SetPasswordMixin.error_messages["password_mismatch"])

    def create_user(self) -> User | None:
        """The new user, or None with the reason among the form's errors."""
        if not self.is_valid():
            return None
        try:
            return services.create_user(
                username=self.cleaned_data["username"],
                password=self.cleaned_data["password1"],
                email=self.cleaned_data.get("email", ""),
            )
        except Invalid as error:
            self.add_error(error.attr, error.detail)
            return None


class SetupForm(SignUpForm):
    code = forms.CharField(
        label="Setup code", help_text="“renown serve” printed it when it started."
    )

    def clean_code(self) -> None:
        typed = "".join(filter(str.isalnum, self.cleaned_data["code"])).upper()
        if not constant_time_compare(typed, links.setup_code().replace("-", "")):
            raise ValidationError("That is not the code that the server printed.")


class SetPasswordForm(auth.SetPasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = "New password, again"
        self.fields["new_password2"].help_text = ""


class ChangePasswordForm(SetPasswordForm, auth.PasswordChangeForm):
    error_messages = {
        **SetPasswordForm.error_messages,
        "password_incorrect": "That is not your present password.",
    }


class ForgottenForm(forms.Form):
    email = forms.EmailField(max_length=254)


class EmailForm(forms.Form):
    email = forms.EmailField(required=False, max_length=254, help_text=EMAIL_HELP)


class TokenForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH, help_text="What will use it: “Stream overlay”.")
    access = forms.ChoiceField(label="It may", choices=Access.choices)
    campaign = forms.ChoiceField(label="Campaign")
    days = forms.TypedChoiceField(
        label="It expires", coerce=int, choices={30: "In 30 days", 365: "In a year", 0: "Never"}
    )

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        """Each choice starts at its first and narrowest, which also stands for one not sent."""
        campaigns = selectors.campaign_names(user) | {EVERY: "Every campaign of yours"}
        narrowest = {"access": Access.PUBLIC, "campaign": next(iter(campaigns)), "days": 30}
        super().__init__(narrowest | data.dict() if data else None)
        cast(forms.ChoiceField, self.fields["campaign"]).choices = campaigns
        self.user = user

    def issue(self) -> str:
        """The new token's secret."""
        typed = self.cleaned_data
        return services.issue_token(
            user=self.user,
            name=typed["name"],
            access=typed["access"],
            campaign=None if typed["campaign"] == EVERY else typed["campaign"],
            expires_at=timezone.now() + timedelta(typed["days"]) if typed["days"] else None,
        )[1]
