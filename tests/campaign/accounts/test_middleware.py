from types import SimpleNamespace

import pytest
from django.db import connection
from django.test import Client

pytestmark = pytest.mark.urls("tests.campaign.accounts.urls")

MB = 1024 * 1024


def send(client, path, size):
    return client.post(path, b"x" * size, "text/plain")


def error_of(answer):
    return answer.status_code, answer.json()["type"], answer.json()["errors"][0]["code"]


def test_a_body_may_be_one_megabyte_and_no_more(client):
    assert send(client, "/echo/", MB).text == str(MB)
    page = send(client, "/echo/", MB + 1)
    assert page.status_code == 413
    assert "more than the 1 MB" in page.text
    assert error_of(send(client, "/api/v1/echo/", MB + 1)) == (413, "client_error", "too_large")


def test_an_upload_may_be_fifty(client):
    assert send(client, "/upload/", 3 * MB).text == str(3 * MB)
    page = client.generic("POST", "/upload/", CONTENT_LENGTH=str(50 * MB + 1))
    assert page.status_code == 413
    assert "more than the 50 MB" in page.text


def test_a_chunked_body_is_not_taken_for_an_empty_one(client):
    answer = client.generic("PATCH", "/api/v1/echo/", headers={"Transfer-Encoding": "chunked"})
    assert error_of(answer) == (411, "client_error", "length_required")


def test_a_null_character_reaches_no_view(client):
    assert client.get("/echo/a%00b/").status_code == 404
    assert client.get("/echo/?name=a%00b").status_code == 400


def test_a_database_that_is_away_is_a_503(client):
    page = client.get("/away/")
    assert (page.status_code, page["Retry-After"]) == (503, "5")
    assert "Back in a moment" in page.text
    assert error_of(client.get("/api/v1/away/")) == (503, "server_error", "unavailable")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="the database is a file of ours")
@pytest.mark.django_db(transaction=True)
class TestAFullDisk:
    def test_is_named_and_fails_the_health_check(self, client):
        assert client.get("/healthz").status_code == 200
        page = client.get("/full/")
        assert "disk is full" in page.text
        assert "in a moment" not in page.text
        assert error_of(client.get("/api/v1/full/")) == (503, "server_error", "disk_full")
        assert client.get("/healthz").status_code == 503

    def test_fails_the_health_check_before_any_write(self, client, monkeypatch):
        monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=4096))
        assert client.get("/healthz").status_code == 503


def test_a_missing_slash_keeps_the_method_and_the_body(client):
    moved = client.post("/api/v1/echo?a=b", b"xyz", "text/plain")
    assert (moved.status_code, moved["Location"]) == (308, "/api/v1/echo/?a=b")


def test_an_address_may_have_five_thousand_parameters(client):
    assert client.get("/api/v1/echo/?" + "&".join(["a"] * 5_000)).status_code == 200
    refused = client.get("/api/v1/me/?" + "&".join(["a"] * 5_001))
    assert error_of(refused) == (400, "client_error", "too_many_parameters")


@pytest.mark.parametrize(
    ("path", "status", "words", "kind"),
    [
        ("nowhere/", 404, "Nothing here", "client_error"),
        ("bug/", 500, "Something broke", "server_error"),
    ],
)
def test_an_error_is_a_page_or_json_under_the_api(path, status, words, kind):
    client = Client(raise_request_exception=False)
    page = client.get(f"/{path}")
    assert page.status_code == status
    assert words in page.text
    assert error_of(client.get(f"/api/v1/{path}"))[:2] == (status, kind)


def test_an_unknown_host_is_refused_with_the_cure(client):
    page = client.get("/echo/", HTTP_HOST="rebound.example.org")
    assert page.status_code == 400
    assert "RENOWN_URL" in page.text


def test_a_form_without_its_token_says_how_to_keep_what_was_typed():
    page = Client(enforce_csrf_checks=True).post("/echo/")
    assert page.status_code == 403
    assert "copy anything that you typed" in page.text


def test_no_inline_script_or_style_may_run(client):
    policy = client.get("/echo/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_the_middleware_asks_the_database_nothing(client, ann, django_assert_num_queries):
    client.force_login(ann)
    with django_assert_num_queries(0):
        client.get("/echo/")
