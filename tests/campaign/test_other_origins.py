"""Browsers may call the API from any origin, and pages from none."""

ORIGIN = {"Origin": "https://overlay.example"}


def listed(header):
    return set(header.lower().replace(" ", "").split(","))


def test_a_preflight_needs_no_token_and_allows_what_the_api_takes(table):
    asking = ORIGIN | {"Access-Control-Request-Method": "PATCH"}
    answer = table.browser(None).options(f"/api/v1/campaigns/{table.id}/", headers=asking)
    assert (answer.status_code, answer["Access-Control-Allow-Origin"]) == (200, "*")
    assert {"patch", "delete"} <= listed(answer["Access-Control-Allow-Methods"])
    assert listed(answer["Access-Control-Allow-Headers"]) >= {
        *("authorization", "content-type", "if-match", "if-none-match", "idempotency-key")
    }


def test_answers_and_errors_can_be_read_and_no_cookie_is_asked_for(table):
    read = table.send("GET", "standings/", headers=ORIGIN)
    answers = [
        read,
        table.send("GET", "standings/", headers=ORIGIN | {"If-None-Match": read["ETag"]}),
        table.send("GET", "standings/", by=None, headers=ORIGIN),
        table.send("GET", "standings", headers=ORIGIN),
        table.send("GET", "nowhere/", headers=ORIGIN),
    ]
    assert [answer.status_code for answer in answers] == [200, 304, 401, 308, 404]
    for answer in answers:
        assert answer["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in answer
        exposed = listed(answer["Access-Control-Expose-Headers"])
        assert {"etag", "retry-after", "renown-ignored-parameters"} <= exposed


def test_pages_stay_closed(table):
    assert "Access-Control-Allow-Origin" not in table.browser().get(table.url(), headers=ORIGIN)
