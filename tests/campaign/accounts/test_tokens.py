import pytest

from campaign.accounts import services, throttling
from campaign.accounts.models import Token, User
from campaign.models import KeptAnswer


def me(client, secret):
    return client.get("/api/v1/me/", headers={"Authorization": f"Bearer {secret}"})


def test_a_token_is_shown_once_and_kept_only_as_a_digest(client, ann):
    client.force_login(ann)
    page = client.post("/account/", {"name": "Discord bot"})
    secret = page.context["secret"]
    assert secret in page.text
    assert "no-store" in page["Cache-Control"]
    assert me(client, secret).json()["username"] == "Ann"

    later = client.get("/account/").text
    assert "Discord bot" in later
    assert secret not in later + str(list(Token.objects.values()))


def test_only_its_owner_revokes_a_token(client, ann):
    token, secret = services.issue_token(user=ann, name="Bot")
    client.force_login(User.objects.create_user("Bob"))
    assert client.post(f"/account/tokens/{token.id}/revoke/").status_code == 404
    assert me(client, secret).status_code == 200

    client.force_login(ann)
    client.post(f"/account/tokens/{token.id}/revoke/")
    assert me(client, secret).status_code == 401


@pytest.mark.parametrize(
    "header", ["", "Bearer", "Bearer a b", "Bearer wrong", "Bearer é", "Basic a"]
)
def test_without_a_valid_token_the_answer_is_401_even_when_signed_in(client, ann, header):
    client.force_login(ann)
    answer = client.get("/api/v1/me/", headers={"Authorization": header})
    assert (answer.status_code, answer["WWW-Authenticate"]) == (401, "Bearer")


def test_a_token_costs_one_query(client, ann, django_assert_num_queries):
    _, secret = services.issue_token(user=ann, name="Bot")
    me(client, secret)  # which notes its use
    with django_assert_num_queries(1):
        me(client, secret)


def test_the_rate_limit_is_per_user_and_per_minute(client, ann, settings, monkeypatch):
    settings.RENOWN_RATE_LIMIT = 2
    throttling.RateLimit.cache.clear()
    monkeypatch.setattr(throttling.RateLimit, "timer", lambda _: now)
    first, second = (services.issue_token(user=ann, name=name)[1] for name in "ab")
    _, bobs = services.issue_token(user=User.objects.create_user("Bob"), name="c")

    now = 100
    assert [me(client, key).status_code for key in (first, second, first)] == [200, 200, 429]
    assert me(client, bobs).status_code == 200
    now = 145
    assert me(client, first)["Retry-After"] == "15"
    now = 160
    assert me(client, first).status_code == 200

    settings.RENOWN_RATE_LIMIT = 0
    assert {me(client, first).status_code for _ in range(3)} == {200}


def test_the_api_makes_lists_and_revokes_tokens_and_keeps_none(table):
    made = table.call(
        "POST", "/api/v1/tokens/", 201, {"name": "Bot"}, headers={"Idempotency-Key": "k"}
    )
    assert me(table.browser(None), made["token"]).json() == {"username": "gm"}
    assert made["token"] not in str([table.list("/api/v1/tokens/"), *KeptAnswer.objects.values()])

    table.call("DELETE", f"/api/v1/tokens/{made['id']}/", 404, by="ann")
    table.call("DELETE", f"/api/v1/tokens/{made['id']}/", 204)
    assert me(table.browser(None), made["token"]).status_code == 401
