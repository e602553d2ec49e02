"""A client that is generated from the OpenAPI description records a night."""

import subprocess
import sys
from importlib import import_module

import pytest

from campaign.accounts.services import issue_token
from tests.support.table import user


@pytest.fixture
def generated(client, tmp_path, monkeypatch):
    (tmp_path / "renown.json").write_bytes(client.get("/api/v1/schema/?format=json").content)
    (tmp_path / "config.json").write_text('{"post_hooks": []}')  # they only tidy the code
    options = "--path renown.json --config config.json --meta none --fail-on-warning"
    command = [sys.executable, "-m", "openapi_python_client", "generate", *options.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    monkeypatch.syspath_prepend(tmp_path)
    return import_module("renown_client")


def test_a_night(generated, live_server):
    models = import_module("renown_client.models")
    token = issue_token(user=user("gm"), name="Generated")[1]
    client = generated.AuthenticatedClient(live_server.url, token, httpx_args={"trust_env": False})

    def call(operation, *path, **more):
        answer = import_module(f"renown_client.api.{operation}").sync(*path, client=client, **more)
        assert not isinstance(answer, models.Error | None), answer
        return answer

    with client:
        campaign = call("campaigns.campaigns_create", body=models.NewCampaignRequest("Ashfall")).id
        town = models.CommunityFieldsRequest("Haven")
        haven = call("communities.communities_create", campaign, body=town).id
        kind, party = models.NewCharacterRequestKind.HUMANOID, []
        for name in ("Ada", "Rex"):
            adult = models.NewCharacterRequest(name, kind, adult=True, community=haven)
            party.append(call("characters.characters_create", campaign, body=adult).id)
        trip = models.AdventureFieldsRequest("The mountain road")
        adventure = call("adventures.adventures_create", campaign, body=trip).id
        foes = [models.FoeRequest(count=32, hit_points=20)]
        fight = models.CombatRequest(participants=party, foes=foes, adventure=adventure)

        assert call("events.combats_create", campaign, body=fight, preview=True).id is None
        drafts = {
            call("events.combats_create", campaign, body=fight, idempotency_key="once").id
            for _ in range(2)
        }
        call("events.adventures_close_create", campaign, adventure, body=models.ClosingRequest())
        standings = call("standings.standings_retrieve", campaign, community=haven).results

    assert len(drafts) == 1
    # 32 × 20 × 10 shared by two is 3,200 each, and Rank 2 costs 3,000.
    assert {each.character_name: (each.rank, each.points) for each in standings} == {
        "Ada": (2, "200.00"),
        "Rex": (2, "200.00"),
    }
