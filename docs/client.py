"""Records a fight through Renown's API, and prints the standings that it leaves.

It needs only Python, a running server and a token:

    python client.py http://127.0.0.1:8000 "$(renown token gm --create)"
"""

import json
import sys
import uuid
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request, urlopen


class Renown:
    def __init__(self, server, token):
        self.root = f"{server.rstrip('/')}/api/v1/"
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def call(self, path, body=None, headers=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(urljoin(self.root, path), data, self.headers | (headers or {}))
        try:
            with urlopen(request, timeout=30) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            errors = json.load(refusal)["errors"]
            sys.exit("\n".join(f"{error['code']}: {error['detail']}" for error in errors))

    def post(self, path, **body):
        """To retry safely, send the same key again: the server then acts only once."""
        return self.call(path, body, {"Idempotency-Key": str(uuid.uuid4())})

    def each(self, path):
        """Every item of a list, page after page."""
        while path:
            page = self.call(path)
            yield from page["results"]
            path = page["next"]


def main(server, token):
    api = Renown(server, token)
    campaign = f"campaigns/{api.post('campaigns/', name='Client example')['id']}/"
    haven = api.post(f"{campaign}communities/", name="Haven")["id"]
    party = {}
    for name in ("Mara", "Tobin"):
        fields = {"name": name, "kind": "humanoid", "adult": True, "community": haven}
        party[api.post(f"{campaign}characters/", **fields)["id"]] = name

    foes = [{"name": "Warbot", "count": 2, "hit_points": 325}]
    fight = api.post(f"{campaign}combats/", participants=list(party), foes=foes)
    print(*fight["lines"][0]["steps"], sep="\n")

    for row in api.each(f"{campaign}standings/"):
        print(f"{party[row['character']]} is Rank {row['rank']} with {row['points']} points")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
