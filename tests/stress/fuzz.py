"""Schemathesis against the demo campaign. Made-up ids are swapped for real ones, to get deeper."""

import random
import re

import schemathesis
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = 8
# The server's worker would really call a made-up address. The rest would end the run's own access.
LEFT_OUT = re.compile(
    r"webhooks|password|DELETE .*/(\{campaign_id\}|seats/.*|tokens/.*)/?$|PATCH .*/seats/"
)
NAMED_BY = {
    "characters": "character characters participants fallen healer recruiter recruit holder to "
    "valued_by contributors",
    "communities": "community communities alliance alliances patron cover hostile_to friendly_to",
    "adventures": "adventure adventures",
    "artifacts": "artifact artifacts",
    "bases": "base bases",
    "events": "events turn_in loan",
}


def with_real_ids(value, name, real, chance):
    if isinstance(value, dict):
        return {key: with_real_ids(inner, key, real, chance) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_real_ids(inner, name, real, chance) for inner in value]
    return chance.choice(real[name]) if isinstance(value, str) and name in real else value


def test_no_500_and_no_departure_from_the_schema(installation):
    with installation.serve("--demo") as server:
        token = installation.output("token", "demo-gm")

        def listed(path):
            found = server.request("GET", f"/api/v1/{path}/?page_size=500", token=token).json()
            return [each["id"] for each in found["results"]]

        [campaign] = listed("campaigns")
        real = {}
        for things, names in NAMED_BY.items():
            real |= dict.fromkeys(names.split(), listed(f"campaigns/{campaign}/{things}"))
        schema = schemathesis.openapi.from_url(f"{server.url}/api/v1/schema/")
        operations = [found.ok() for found in schema.get_all_operations()]
        chance, statuses, faults = random.Random(1), [], {}

        def attempt(case):
            arguments = case.path_parameters or {}
            if "campaign_id" in arguments:
                arguments["campaign_id"] = campaign
            if "id" in arguments:
                things = case.operation.path.split("/{id}")[0].rpartition("/")[2]
                arguments["id"] = with_real_ids("x", things, real, chance)
            if isinstance(case.body, dict):
                case.body = with_real_ids(case.body, "", real, chance)
            case.headers = {"Authorization": f"Bearer {token}"}
            answer = case.call()
            statuses.append(answer.status_code)
            try:
                case.validate_response(answer, checks=CHECKS)
            except BaseException as fault:
                faults.setdefault(case.operation.label, str(getattr(fault, "message", fault))[:700])

        for operation in (each for each in operations if not LEFT_OUT.search(each.label)):
            for mode in GenerationMode:
                cases = operation.as_strategy(generation_mode=mode)
                settings(max_examples=EXAMPLES, phases=[Phase.generate])(given(cases)(attempt))()

    succeeded = sum(status < 300 for status in statuses)
    print(f"\n{len(statuses)} requests to {len(operations)} operations; {succeeded} succeeded")
    assert not faults, "\n\n".join(f"{label}: {fault}" for label, fault in faults.items())
    assert succeeded > len(statuses) / 10
