from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.accounts.authentication import BearerToken
from campaign.accounts.throttling import RateLimit


class UserSerializer(serializers.Serializer):
    username = serializers.CharField()


class Me(GenericAPIView):
    """The user for whom this token acts."""

    authentication_classes = [BearerToken]
    permission_classes = [IsAuthenticated]
    throttle_classes = [RateLimit]
    serializer_class = UserSerializer

    def get(self, request: Request) -> Response:
        return Response(UserSerializer(request.user).data)
