"""The user behind a token, and their other tokens."""

from datetime import datetime

from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.accounts import services
from campaign.accounts.models import Access
from campaign.core.api.base import Api
from campaign.core.api.schema import endpoint
from campaign.core.inputs import Choice, Name, Shape, ask
from campaign.core.inputs.shapes import values_of


class TokenFields(Shape):
    name: str = ask(Name)
    access: Access = ask(
        Choice, default=Access.FULL, of=Access, hint="`public` reads what the party link would."
    )
    campaign: str | None = ask(Name, default=None, hint="Without one, it is for all of yours.")
    expires_at: datetime | None = ask(serializers.DateTimeField, default=None)


class UserSerializer(serializers.Serializer):
    username = serializers.CharField()


class TokenSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    ending = serializers.CharField()
    access = serializers.ChoiceField(Access.values)
    campaign = serializers.CharField(source="campaign_id", allow_null=True)
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(allow_null=True)
    last_used_at = serializers.DateTimeField(allow_null=True, help_text="To within five minutes.")


class IssuedTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="It is never shown again.")


class MeApi(Api):
    any_token_reads = True

    @endpoint(gives=UserSerializer)
    def get(self, request: Request) -> Response:
        """The user for whom this token acts."""
        return self.show(UserSerializer, self.user)


class TokensApi(Api):
    handles_credentials = True
    keeps_answers = False  # a kept answer would hold the token itself

    @endpoint(gives=TokenSerializer, paged=True, operation_id="tokens_list")
    def get(self, request: Request) -> Response:
        """Your tokens, newest first."""
        return self.show_page(TokenSerializer, self.paging().of_list([*self.user.tokens.all()]))

    @endpoint(takes=TokenFields, gives=IssuedTokenSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Make another. Tokens are not kept, so an Idempotency-Key does nothing here."""
        token, secret = services.issue_token(user=self.user, **values_of(self.body(TokenFields)))
        return self.show(IssuedTokenSerializer, vars(token) | {"token": secret}, 201)


class TokenApi(Api):
    handles_credentials = True

    @endpoint(gives=TokenSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One of your tokens, without its secret."""
        return self.show(TokenSerializer, get_object_or_404(self.user.tokens, pk=id))

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Revoke it."""
        get_object_or_404(self.user.tokens, pk=id).delete()
        return Response(status=204)
