"""Keeps a copy of a campaign by its changes feed, and prints the standings whenever they move.

It needs only Python, a running server and a token. With no campaign's id, it starts a campaign,
records a fight there, and stops once the copy has caught up:

    python client.py http://127.0.0.1:8000 "$(renown token gm --create)" [CAMPAIGN]
"""

import json
import sys
import time
import uuid
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request, urlopen

# The types that this copy keeps, each with its list. It passes over the others.
LISTS = {
    "community": "communities/",
    "base": "bases/",
    "character": "characters/",
    "adventure": "adventures/",
    "artifact": "artifacts/",
    "event": "events/?minor=true",
}


class Renown:
    def __init__(self, root, token):
        self.root = root
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def call(self, path, body=None, headers=None):
        """The answer, or None for what is not there."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(urljoin(self.root, path), data, self.headers | (headers or {}))
        try:
            with urlopen(request, timeout=30) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            if refusal.code == 404:
                return None
            errors = json.load(refusal)["errors"]
            sys.exit("\n".join(f"{error['code']}: {error['detail']}" for error in errors))

    def post(self, path, **body):
        """To retry safely, send the same key again: the server then acts only once."""
        return self.call(path, body, {"Idempotency-Key": str(uuid.uuid4())})

    def each(self, path):
        """Every item of a list, page after page."""
        while path and (page := self.call(path)):
            yield from page["results"]
            path = page["next"]


class Mirror:
    """`things` holds each type's by their ids. A character has their standings and ledger."""

    def __init__(self, api):
        self.api = api
        # The cursor first: what changes during the read is then read again.
        self.cursor = (api.call("changes/") or sys.exit("No such campaign."))["cursor"]
        self.read_everything()

    def read_everything(self):
        self.things = {type: {} for type in LISTS}
        for type, path in LISTS.items():
            for thing in self.api.each(path):
                self.keep(type, thing)

    def keep(self, type, thing):
        if type == "character":
            thing["standings"] = list(self.api.each(f"standings/?character={thing['id']}"))
            thing["ledger"] = list(self.api.each(f"characters/{thing['id']}/ledger/"))
        if thing.get("quantity") != 0:  # a stack that is used up is in no list
            self.things[type][thing["id"]] = thing

    def read_again(self, type, id):
        if type == "everything":
            self.read_everything()
        elif type in LISTS:
            self.things[type].pop(id, None)
            if thing := self.api.call(f"{LISTS[type].partition('?')[0]}{id}/"):
                self.keep(type, thing)

    def catch_up(self):
        while True:
            feed = self.api.call(f"changes/?after={self.cursor}") or sys.exit("No such campaign.")
            for change in feed["results"]:
                self.read_again(change["type"], change["id"])
            self.cursor = feed["cursor"]
            if not feed["more"]:
                return

    def standings(self):
        return sorted(
            f"{row['character_name']} is Rank {row['rank']} with {row['points']} points"
            f" in {row['community_name']}"
            for character in self.things["character"].values()
            for row in character["standings"]
        )


def record_a_fight(api):
    haven = api.post("communities/", name="Haven")["id"]
    fields = {"kind": "humanoid", "adult": True, "community": haven}
    party = [api.post("characters/", name=name, **fields)["id"] for name in ("Mara", "Tobin")]
    foes = [{"name": "Warbot", "count": 2, "hit_points": 325}]
    fight = api.post("combats/", participants=party, foes=foes)
    print(*fight["lines"][0]["steps"], sep="\n")


def main(server, token, campaign=None):
    campaigns = f"{server.rstrip('/')}/api/v1/campaigns/"
    key = campaign or Renown(campaigns, token).post("", name="Client example")["id"]
    mirror, shown = Mirror(Renown(f"{campaigns}{key}/", token)), None
    if not campaign:
        record_a_fight(mirror.api)
    while True:
        mirror.catch_up()
        if shown != (shown := mirror.standings()):
            print("", *shown, sep="\n", flush=True)
        if not campaign:
            return
        time.sleep(2)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
