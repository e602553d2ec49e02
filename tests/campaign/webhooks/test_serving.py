import json

from tests.support.servers import Installation


def test_serve_sends_the_news_of_an_award(receiver, tmp_path):
    installation = Installation(tmp_path, RENOWN_WEBHOOK_ALLOW_PRIVATE="true")
    token = installation.output("token", "gm", "--create")
    with installation.serve() as server:

        def new(path, **body):
            reply = server.request("POST", f"/api/v1/campaigns/{path}", body, token=token)
            assert reply.status == 201, reply.body
            return reply.json()["id"]

        table = new("", name="Ashfall")
        new(f"{table}/webhooks/", url=f"http://127.0.0.1:{receiver.server_port}/")
        haven = new(f"{table}/communities/", name="Haven")
        rex = new(f"{table}/characters/", name="Rex", kind="humanoid", adult=True, community=haven)
        new(f"{table}/awards/", type="special", characters=[rex], points=3_000, reason="Valour")
        heard = receiver.heard.get(timeout=30)
    assert json.loads(heard.body)["data"]["headline"] == "Rex is now Rank 2 with Haven"
