import pytest

from campaign.accounts import links
from campaign.accounts.models import User

pytestmark = pytest.mark.django_db

AT_THE_SERVER = {"HTTP_HOST": "127.0.0.1:8000"}


def form(username="Inés", password="hoop-and-badder", **more):
    return {"username": username, "password1": password, "password2": password, **more}


def test_the_first_visitor_creates_the_first_account(client, who):
    assert client.get("/sign-in/").url == "/sign-up/"
    assert client.post("/sign-up/", form(), **AT_THE_SERVER).url == "/"
    assert who() == "Inés"


def test_the_demos_accounts_do_not_count(client, who):
    User.objects.create_user("demo-gm", is_demo=True)
    client.post("/sign-up/", form(), **AT_THE_SERVER)
    assert who() == "Inés"


@pytest.mark.parametrize(
    "elsewhere",
    [
        {**AT_THE_SERVER, "REMOTE_ADDR": "192.0.2.7"},
        {**AT_THE_SERVER, "HTTP_X_FORWARDED_FOR": "192.0.2.7"},
        {"HTTP_HOST": "testserver"},
    ],
)
def test_from_elsewhere_the_first_account_needs_the_printed_code(client, who, elsewhere):
    assert "not the code" in client.post("/sign-up/", form(code="1234"), **elsewhere).text
    client.post("/sign-up/", form(), **elsewhere)
    assert not User.objects.exists()

    client.post("/sign-up/", form(code=links.setup_code().lower().replace("-", " ")), **elsewhere)
    assert who() == "Inés"


def test_with_a_public_address_loopback_may_be_the_proxy(client, settings):
    settings.RENOWN_URL = "http://renown.example.org"
    assert "Setup code" in client.get("/sign-up/", **AT_THE_SERVER).text


def test_later_accounts_need_an_invite_unless_sign_up_is_open(client, ann, who, settings):
    assert client.post("/sign-up/", form(), **AT_THE_SERVER).status_code == 403
    settings.RENOWN_OPEN_SIGN_UP = True
    client.post("/sign-up/", form())
    assert who() == "Inés"


@pytest.mark.parametrize("name", ["Тобин", "कमला", "雷克斯", "ann.b-2"])
def test_a_username_may_be_in_any_script(client, who, name):
    client.post("/sign-up/", form(name), **AT_THE_SERVER)
    assert who() == name


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        (form("INÉS"), "username", "already"),
        (form("two words"), "username", "no spaces"),
        (form("x" * 151), "username", "at most 150"),
        (form("Tobin", "short"), "password1", "too short"),
        (form("Tobin", "password123"), "password1", "too common"),
        (form("Tobin", password2="hoop-and-bader"), "password2", "match"),
    ],
)
def test_a_bad_sign_up_names_the_field_and_keeps_the_name(client, settings, typed, field, message):
    settings.RENOWN_OPEN_SIGN_UP = True
    User.objects.create_user("Inés")
    page = client.post("/sign-up/", typed)
    assert message in page.context["form"].errors[field][0]
    assert f'value="{typed["username"]}"' in page.text
    assert User.objects.count() == 1
