"""One fixed cast for every test: a GM, the players Ann and Bob, and Eve, who has no seat."""

from urllib.parse import urlsplit

from django.test import Client

from campaign.accounts.models import User
from campaign.accounts.services import issue_token
from campaign.core.inputs import parse
from campaign.core.selectors.table import viewer_for
from campaign.models import Community, Role, Seat
from campaign.table.inputs.campaigns import NewCampaign
from campaign.table.services.campaigns import create_campaign


def foes(count, hit_points, outcome="destroyed", **more):
    return {"count": count, "hit_points": hit_points, "outcome": outcome, **more}


def user(name):
    return User.objects.filter(username=name).first() or User.objects.create_user(name)


class Table:
    """A campaign with a town called Haven, played through the API. Things are held by their ids."""

    def __init__(self, **house_rules):
        new = parse(NewCampaign, {"name": "Ashfall", "house_rules": house_rules})
        self.campaign = create_campaign(user("gm"), new).campaign
        self.id = self.campaign.id
        for name in ("ann", "bob"):
            Seat.objects.create(campaign=self.campaign, user=user(name), role=Role.PLAYER)
        self._client, self._tokens, self._browsers = Client(), {}, {}
        self.haven = self.new("communities/", name="Haven")
        thirteen = Community.objects.filter(campaign=self.id, cryptic=True)
        self.alliance = dict(thirteen.values_list("key", "id"))

    def viewer(self, by="gm"):
        return viewer_for(user(by), self.id)

    # The API. A path without a leading slash is under the campaign.

    def send(self, method, path, body=None, *, by="gm", headers=None):
        if by and by not in self._tokens:
            self._tokens[by] = issue_token(user=user(by), name="tests")[1]
        headers = ({"Authorization": f"Bearer {self._tokens[by]}"} if by else {}) | (headers or {})
        url = path if path.startswith("/") else f"/api/v1/campaigns/{self.id}/{path}"
        if method == "GET":
            return self._client.get(url, headers=headers)
        send = getattr(self._client, method.lower())
        return send(
            url, {} if body is None else body, content_type="application/json", headers=headers
        )

    def call(self, method, path, status, body=None, **options):
        answer = self.send(method, path, body, **options)
        assert answer.status_code == status, answer.content.decode()[:1000]
        return answer.json() if answer.content else None

    def get(self, path, by="gm"):
        return self.call("GET", path, 200, by=by)

    def list(self, path, by="gm"):
        page = self.get(path, by)
        following = urlsplit(page["next"] or "")
        rest = self.list(f"{following.path}?{following.query}", by) if page["next"] else []
        return page["results"] + rest

    def post(self, path, /, by="gm", **body):
        return self.call("POST", path, 201, body, by=by)

    def new(self, path, /, by="gm", **body):
        return self.post(path, by, **body)["id"]

    def preview(self, path, /, by="gm", **body):
        return self.call("POST", f"{path}?preview=true", 200, body, by=by)

    def patch(self, path, /, by="gm", **body):
        return self.call("PATCH", path, 200, body, by=by)

    def refusal(self, path, /, by="gm", **body):
        """The code of a 409."""
        return self.call("POST", path, 409, body, by=by)["errors"][0]["code"]

    def faults(self, path, /, by="gm", **body):
        """A 400, as its messages by field."""
        return {e["attr"]: e["detail"] for e in self.call("POST", path, 400, body, by=by)["errors"]}

    def void(self, event, by="gm", **body):
        return self.call("POST", f"events/{event}/void/", 200, {"reason": "A slip", **body}, by=by)

    # The pages. A path without a leading slash is under the campaign.

    def browser(self, by="gm"):
        if by not in self._browsers:
            self._browsers[by] = Client()
            if by:
                self._browsers[by].force_login(user(by))
        return self._browsers[by]

    def url(self, path=""):
        return path if path.startswith("/") else f"/c/{self.id}/{path}"

    def page(self, path="", by="gm"):
        answer = self.browser(by).get(self.url(path), follow=True)
        assert answer.status_code == 200
        return answer.text

    def submit(self, path, data, by="gm"):
        """Open a form, and send this with the hidden fields that it came with."""
        form = self.browser(by).get(self.url(path)).context
        hidden = {name: form[name] for name in ("key", "version", "seen")}
        return self.browser(by).post(self.url(path), hidden | data)

    # The game.

    def adult(self, community=None, rank=None, **fields):
        fields = {"name": "Rex", "kind": "pure_strain_human", "adult": True, **fields}
        character = self.new("characters/", community=community, **fields)
        if rank:
            self.post(
                "opening-balances/", character=character, community=community, rank=rank, points=0
            )
        return character

    def award(self, character, community, points, **fields):
        fields = {"type": "adjustment", "credit_own": False, "reason": "A favour", **fields}
        return self.new(
            "awards/", characters=[character], communities=[community], points=points, **fields
        )

    def clock(self, day):
        return self.post("clock/", day=day)

    def standing(self, character, community, by="gm"):
        """As (rank, points), or None if there is no row."""
        rows = self.list(f"standings/?character={character}&community={community}", by)
        return (rows[0]["rank"], rows[0]["points"]) if rows else None
