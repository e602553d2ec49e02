"""The user behind a token, and their other tokens."""

from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.accounts import services
from campaign.core.api.base import Api
from campaign.core.api.schema import endpoint
from campaign.core.inputs import Name, Shape, ask


class TokenFields(Shape):
    name: str = ask(Name)


class UserSerializer(serializers.Serializer):
    username = serializers.CharField()


class TokenSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    ending = serializers.CharField()
    created_at = serializers.DateTimeField()


class IssuedTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="It is never shown again.")


class MeApi(Api):
    @endpoint(gives=UserSerializer)
    def get(self, request: Request) -> Response:
        """The user for whom this token acts."""
        return self.show(UserSerializer, self.user)


class TokensApi(Api):
    keeps_answers = False  # a kept answer would hold the token itself

    @endpoint(gives=TokenSerializer, paged=True, operation_id="tokens_list")
    def get(self, request: Request) -> Response:
        return self.show_page(TokenSerializer, self.paging().of_list([*self.user.tokens.all()]))

    @endpoint(takes=TokenFields, gives=IssuedTokenSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Make another. Tokens are not kept, so an Idempotency-Key does nothing here."""
        token, secret = services.issue_token(user=self.user, name=self.body(TokenFields).name)
        return self.show(IssuedTokenSerializer, vars(token) | {"token": secret}, 201)


class TokenApi(Api):
    @endpoint(gives=TokenSerializer)
    def get(self, request: Request, id: str) -> Response:
        return self.show(TokenSerializer, get_object_or_404(self.user.tokens, pk=id))

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Revoke it."""
        get_object_or_404(self.user.tokens, pk=id).delete()
        return Response(status=204)
