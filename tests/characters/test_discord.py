"""Discord's commands, asked by a stand-in that signs its requests as Discord does."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.request import Request, urlopen

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from nacl.signing import SigningKey

from campaign.installation import urls
from characters.discord.routes import INTERACTIONS
from characters.models import Character
from tests.support.servers import Installation
from tests.support.table import Table, foes

PATH = "/discord/interactions/"
KEY = SigningKey(bytes(range(32)))
urlpatterns = [INTERACTIONS, *urls.urlpatterns]


def signed(sent, key=KEY, age=0):
    body, timestamp = json.dumps(sent).encode(), str(int(time.time()) - age)
    signature = key.sign(timestamp.encode() + body).signature.hex()
    return body, {"X-Signature-Ed25519": signature, "X-Signature-Timestamp": timestamp}


def send(sent, **signing):
    body, headers = signed(sent, **signing)
    return Client(enforce_csrf_checks=True).post(PATH, body, "application/json", headers=headers)


def ask(command, typed=None, *, type=2, channel="77"):
    options = [] if typed is None else [{"name": "name", "type": 3, "value": typed}]
    data = {"name": command, "options": options}
    return send({"type": type, "channel": {"id": channel, "name": "talk"}, "data": data}).json()


def lines(answer):
    assert "flags" not in answer["data"], answer
    return [line for embed in answer["data"]["embeds"] for line in embed["description"].split("\n")]


def aside(answer):
    """What only the asker is told."""
    assert answer["data"]["flags"] == 64
    return answer["data"]["content"]


@pytest.fixture
def discord(settings):
    settings.RENOWN_DISCORD_PUBLIC_KEY = KEY.verify_key.encode().hex()
    settings.ROOT_URLCONF = __name__


@pytest.fixture
def tied(table, discord):
    assert "tied to Ashfall" in aside(ask("tie", table.post("discord-codes/")["code"]))
    return table


def test_without_a_key_the_route_does_not_exist(table):
    assert send({"type": 1}).status_code == 404
    assert table.refusal("discord-codes/") == "discord_off"


def test_only_a_fresh_request_with_discord_s_signature_is_answered(discord):
    assert send({"type": 1}).json() == {"type": 1}
    assert send({"type": 1}, key=SigningKey(bytes(32))).status_code == 401
    assert send({"type": 1}, age=400).status_code == 401
    for headers in ({}, {"X-Signature-Ed25519": "é", "X-Signature-Timestamp": "soon"}):
        assert Client().post(PATH, {}, "application/json", headers=headers).status_code == 401


def test_a_code_ties_one_channel_until_the_gm_unties_it(table, discord):
    assert "not tied" in aside(ask("party"))
    table.submit("discord/", {})
    code = table.browser().get(table.url("discord/")).context["code"].code
    ask("tie", code.upper())
    assert "wrong, used or too old" in aside(ask("tie", code, channel="78"))
    assert ask("party")["data"]["content"] == "Ashfall, day 1"

    other = Table()
    assert "another campaign" in aside(ask("tie", other.post("discord-codes/")["code"]))
    [channel] = table.list("discord-channels/")
    table.submit(f"discord/{channel['id']}/untie/", {})
    assert "not tied" in aside(ask("party"))


def test_the_commands_say_only_what_the_party_link_would(tied):
    seekers = tied.alliance["seekers"]
    spy = tied.adult(seekers, secret=True, cover=tied.haven, name="Inés @everyone")
    Character.objects.filter(id=tied.adult(tied.haven, name="The lurker")).update(hidden=True)
    assert "no such closed adventure" in aside(ask("recap"))
    trip = tied.new("adventures/", name="The dig")
    tied.post(
        "combats/", adventure=trip, summary="A fight", participants=[spy], foes=[foes(1, 310)]
    )
    tied.post(f"adventures/{trip}/close/")

    answers = [ask("rank", "ines"), ask("party"), ask("recap")]
    assert lines(answers[0]) == ["Rank 2 with Haven: 100 points, 5,900 to Rank 3"]
    assert lines(answers[1]) == ["Inés \\@everyone: Rank 2 with Haven"]
    assert any("A fight" in line for line in lines(answers[2]))
    assert "Seekers" not in str(answers)
    assert all(answer["data"]["allowed_mentions"] == {"parse": []} for answer in answers)
    assert "no such character" in aside(ask("rank", "lurker"))


def test_names_autocomplete_within_discord_s_limits(tied):
    party = [tied.adult(name=f"Rex {number} " + "x" * 150) for number in range(26)]
    offered = ask("rank", "REX", type=4)
    assert offered["type"] == 8
    assert [len(choice["name"]) for choice in offered["data"]["choices"]] == [100] * 25
    assert ask("rank", party[3])["data"]["content"].startswith("Rex 3 ")
    assert aside(ask("rank", "rex 2")).startswith("Which one")
    assert ask("rank", "", type=4, channel="78")["data"]["choices"] == []


def test_a_server_with_the_key_answers_a_ping(tmp_path):
    key = KEY.verify_key.encode().hex()
    with Installation(tmp_path, RENOWN_DISCORD_PUBLIC_KEY=key).serve() as server:
        request = Request(f"http://127.0.0.1:{server.port}{PATH}", *signed({"type": 1}))
        with urlopen(request, timeout=30) as answer:
            assert json.load(answer) == {"type": 1}


class StandIn(BaseHTTPRequestHandler):
    def do_PUT(self):
        self.server.put = (
            self.path,
            json.loads(self.rfile.read(int(self.headers["Content-Length"]))),
        )
        known = self.headers["Authorization"] == "Bot right"
        self.send_response(200 if known and "DiscordBot (" in self.headers["User-Agent"] else 401)
        self.end_headers()


def test_one_command_registers_them(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        arguments = ["register_discord", "123", f"--discord=http://127.0.0.1:{server.server_port}"]
        monkeypatch.setenv("RENOWN_DISCORD_BOT_TOKEN", "wrong")
        with pytest.raises(CommandError, match="Discord answered 401"):
            call_command(*arguments)
        monkeypatch.setenv("RENOWN_DISCORD_BOT_TOKEN", "right")
        assert PATH in call_command(*arguments)
        server.shutdown()
    path, commands = server.put
    assert path == "/api/v10/applications/123/commands"
    assert [each["name"] for each in commands] == ["rank", "party", "recap", "tie"]
