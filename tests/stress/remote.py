"""A campaign on a real server, with a town and a party of six."""

from urllib.parse import urlsplit


class Remote:
    def __init__(self, server):
        self.server = server
        self.token = server.installation.output("token", "gm", "--create")
        self.id = self.new("/api/v1/campaigns/", name="Ashfall")
        self.haven = self.new("communities/", name="Haven")
        rex = {"name": "Rex", "kind": "humanoid", "adult": True, "community": self.haven}
        self.party = [self.new("characters/", **rex) for _ in range(6)]

    def send(self, method, path, body=None, *, server=None, headers=None):
        url = path if path.startswith("/") else f"/api/v1/campaigns/{self.id}/{path}"
        return (server or self.server).request(method, url, body, token=self.token, headers=headers)

    def new(self, path, **body):
        reply = self.send("POST", path, body)
        assert reply.status == 201, reply.body
        return reply.json()["id"]

    def list(self, path):
        page = self.send("GET", path).json()
        following = urlsplit(page["next"] or "")
        rest = self.list(f"{following.path}?{following.query}") if page["next"] else []
        return page["results"] + rest

    def award(self, reason, **more):
        """The body of an award to the whole party."""
        return {
            "type": "special",
            "characters": self.party,
            "points": 700,
            "reason": reason,
            **more,
        }

    def ledger(self, character):
        return self.list(f"characters/{character}/ledger/?page_size=500")

    def verify(self):
        assert "equals its replay" in self.server.installation.output("verify")
