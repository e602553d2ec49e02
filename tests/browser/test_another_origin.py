import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from campaign.accounts.services import issue_token
from tests.support.table import Table, user

OVERLAY = """<!doctype html><link rel="icon" href="data:,"><p></p><script>
const given = new URLSearchParams(location.hash.slice(1));
const headers = {Authorization: `Bearer ${given.get("token")}`};
setInterval(async () => {
  const answer = await fetch(given.get("url"), {headers});
  if (answer.status === 304) return;
  headers["If-None-Match"] = answer.headers.get("ETag");
  const [first] = (await answer.json()).results;
  document.querySelector("p").textContent = `${first.character_name} is Rank ${first.rank}`;
}, 500);
</script>"""


@pytest.fixture
def another_origin(tmp_path):
    (tmp_path / "index.html").write_text(OVERLAY)
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_page_with_a_public_token_shows_a_new_rank(visit, live_server, another_origin):
    table = Table()
    rex = table.adult(table.haven)
    _, token = issue_token(user=user("gm"), name="Overlay", access="public", campaign=table.id)
    url = f"{live_server.url}/api/v1/campaigns/{table.id}/standings/"
    page = visit(None)
    page.goto(f"{another_origin}#token={token}&url={url}")
    expect(page.get_by_text("Rex is Rank 1")).to_be_visible()
    table.award(rex, table.haven, 3_000)
    expect(page.get_by_text("Rex is Rank 2")).to_be_visible(timeout=5_000)
