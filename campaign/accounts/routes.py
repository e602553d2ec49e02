from django.contrib.auth.views import LogoutView
from django.urls import path

from campaign.accounts import api as rest
from campaign.accounts.views import account, entry, passwords

site_pages = [
    path("sign-in/", entry.SignIn.as_view(), name="sign-in"),
    path("sign-in/demo/<int:user_id>/<token>/", entry.demo_sign_in, name="demo-sign-in"),
    path("sign-up/", entry.sign_up, name="sign-up"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("password/", passwords.forgotten, name="forgotten-password"),
    path("password/<uidb64>/<token>/", passwords.ResetPassword.as_view(), name="reset-password"),
    path("account/", account.account, name="account"),
    path("account/password/", passwords.ChangePassword.as_view(), name="change-password"),
    path("account/email/", account.change_email, name="change-email"),
    path("account/tokens/<slug:token_id>/revoke/", account.revoke_token, name="revoke-token"),
]

site_api = [
    path("me/", rest.MeApi.as_view(), name="api-me"),
    path("tokens/", rest.TokensApi.as_view(), name="api-tokens"),
    path("tokens/<slug:id>/", rest.TokenApi.as_view(), name="api-token"),
]
