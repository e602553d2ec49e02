"""The API's conventions, checked on every operation of its OpenAPI description."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

import pytest
from drf_spectacular.generators import SchemaGenerator

from campaign.installation.demo import play_demo
from campaign.installation.description import examples
from tests.access import routes
from tests.support.table import user
from tests.support.walking import Visitor, endpoints


@cache
def description():
    return SchemaGenerator().get_schema(public=True)


@dataclass
class Operation:
    name: str
    method: str
    urls: list
    parameters: list  # of its query string


def blanked(path):
    return re.sub(r"<[^>]+>|\{[^}]+}", "*", path).lstrip("/")


@pytest.fixture
def operations(db):
    campaign, listed = play_demo(user("gm"), user("ann")).gm.campaign, routes()
    by_path = {blanked(each.pattern): each for each in endpoints()}
    found = []
    for path, methods in description()["paths"].items():
        endpoint = by_path[blanked(path)]
        urls = [endpoint.url(campaign, each) for each in listed[endpoint.name].arguments(campaign)]
        for method, operation in methods.items():
            query = [p["name"] for p in operation.get("parameters", []) if p["in"] == "query"]
            found.append(Operation(endpoint.name, method.upper(), urls, query))
    return found


def test_every_change_honours_if_match(operations):
    gm = Visitor("gm")
    gm.headers["If-Match"] = '"stale"'
    told = {
        (each.method, each.name): gm.status(each.method, each.urls[0])
        for each in operations
        if each.method in ("PUT", "PATCH", "DELETE")
    }
    assert len(told) > 20
    assert {key: status for key, status in told.items() if status != 412} == {}


def test_a_write_has_a_preview_or_refuses_one(operations):
    gm, writes = Visitor("gm"), [each for each in operations if each.method != "GET"]

    def refuses(write):
        return "has no preview" in gm.send(write.method, f"{write.urls[0]}?preview=true").text

    assert len(writes) > 80
    assert [(w.method, w.name) for w in writes if refuses(w) == ("preview" in w.parameters)] == []


def test_a_read_names_the_parameters_that_it_ignores_and_no_others(operations):
    gm, ignored = Visitor("gm"), {}
    for read in (each for each in operations if each.method == "GET"):
        query = "&".join(f"{name}=" for name in ["mistyped", *read.parameters])
        for answer in (gm.send("GET", f"{url}?{query}") for url in read.urls):
            if answer.status_code == 200:
                ignored[read.name] = answer.get("Renown-Ignored-Parameters")
                break
    assert len(ignored) > 40
    assert {name: told for name, told in ignored.items() if told != "mistyped"} == {}


def test_each_operation_has_a_sentence_of_its_own():
    said = {
        (path, method): operation.get("description", "")
        for path, methods in description()["paths"].items()
        for method, operation in methods.items()
    }
    assert [key for key, text in said.items() if not re.fullmatch(r"(?s)[A-Z`].+\.", text)] == []
    counts = Counter((path, text) for (path, _), text in said.items())
    assert [repeated for repeated, count in counts.items() if count > 1] == []


def test_no_description_is_a_dataclass_signature():
    assert (
        re.findall(r'"description": "(\w+\(.{0,20})', json.dumps(description(), default=str)) == []
    )


def test_the_examples_work_as_they_are_shown(db):
    gm, ids = Visitor("gm"), {}
    places = {
        operation["operationId"]: (method, path, operation)
        for path, methods in description()["paths"].items()
        for method, operation in methods.items()
    }

    def with_ids(text):
        return re.sub(r"[A-Z]+_ID", lambda word: ids[word[0]], text)

    for name, example in examples().items():
        method, path, operation = places[name]
        shown = json.dumps(example.get("request") or example["results"])
        assert shown in json.dumps(operation)
        url = with_ids(path.format(campaign_id="CAMPAIGN_ID", id=example.get("about")))
        body = with_ids(shown) if "request" in example else ""
        answer = gm.client.generic(method, url, body, "application/json", headers=gm.headers)
        assert answer.status_code in (200, 201), (name, answer.text)
        if "results" in example:
            assert answer.json()["results"] == json.loads(with_ids(shown))
        if "makes" in example:
            ids[example["makes"]] = answer.json()["id"]
