import pytest

from campaign.accounts.models import User


@pytest.fixture
def ann(db):
    return User.objects.create_user("Ann", "hoop-and-badder", email="ann@example.org")


@pytest.fixture
def who(client):
    """The name under which the client is signed in, if any."""

    def signed_in():
        user = User.objects.filter(pk=client.session.get("_auth_user_id")).first()
        return user and user.username

    return signed_in
