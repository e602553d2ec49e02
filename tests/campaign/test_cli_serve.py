"""One new installation, started for real on the database that the suite is using."""

import gzip
import re
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from django.db import connection

from tests.support.postgres import Postgres
from tests.support.servers import Installation, wait_until

pytestmark = [pytest.mark.django_db, pytest.mark.postgres]  # so that it runs on each database


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """`serve` and `token` begin at the same moment, on an empty folder and database."""
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        postgres = stack.enter_context(Postgres()) if connection.vendor == "postgresql" else None
        installation = Installation(
            tmp_path_factory.mktemp("site"), DATABASE_URL=postgres.url if postgres else ""
        )
        token = pool.submit(installation.run, "token", "ann", "--create")
        server = stack.enter_context(installation.serve("--demo"))
        yield SimpleNamespace(
            installation=installation, server=server, token=token.result(), postgres=postgres
        )


def me(site):
    return site.server.request("GET", "/api/v1/me/", token=site.token.stdout.strip())


def test_two_commands_set_up_one_installation_at_once(site):
    assert (site.token.stdout.count("\n"), site.token.stderr) == (1, "")
    assert me(site).json()["username"] == "ann"
    assert stat.S_IMODE((site.installation.folder / "secret.key").stat().st_mode) == 0o600


def test_static_files_are_compressed_and_cached_for_good(site):
    page = site.server.request("GET", "/sign-in/").body.decode()
    path = re.search(r"/static/renown\.\w{12}\.css", page)[0]
    sheet = site.server.request("GET", path, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in sheet.headers["Cache-Control"]
    assert b"--paper" in gzip.decompress(sheet.body)


def test_a_body_that_is_too_large_gets_its_answer(site):
    assert site.server.request("POST", "/api/v1/me/", b"x" * 20_000_000).status == 413


def test_others_are_served_while_bodies_stall(site):
    token = site.token.stdout.strip()
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    with ExitStack() as stalled:
        for _ in range(50):
            stalled.enter_context(closing(site.server.stall("/api/v1/campaigns/", headers)))
        made = site.server.request("POST", "/api/v1/campaigns/", {"name": "Weir"}, token=token)
        assert made.status == 201


def test_a_worker_ends_with_a_serve_that_is_killed(site):
    with site.installation.serve() as server:

        def port_is_free():
            with socket.socket() as trial:
                return trial.connect_ex(("127.0.0.1", server.port)) != 0

        server.process.kill()
        wait_until(port_is_free)


def test_a_port_in_use_is_not_shared(site):
    second = site.installation.run("serve", "--port", site.server.port)
    assert second.returncode == 1
    assert f"Cannot listen on 127.0.0.1, port {site.server.port}" in second.stderr


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no server to restart")
def test_a_restart_of_postgresql_is_a_503_and_then_heals(site):
    assert me(site).status == 200
    site.postgres.stop()
    away = me(site)
    site.postgres.start()
    assert (away.status, away.json()["errors"][0]["code"]) == (503, "unavailable")
    assert me(site).status == 200


def test_the_demos_links_sign_in_its_gm_and_its_player_once(site):
    printed = site.server.log.read_text()
    links = re.findall(r"/sign-in/demo/\S+", printed)
    assert len(links) == 2
    for link, name in zip(links, ("demo-gm", "demo-player"), strict=True):
        cookies = site.server.request("GET", link).headers.get_all("Set-Cookie")
        session = {"Cookie": "; ".join(cookie.split(";")[0] for cookie in cookies)}
        home = site.server.request("GET", "/campaigns/", headers=session).body.decode()
        assert name in home
        assert "Ashfall Valley" in home
        assert "sessionid" not in str(site.server.request("GET", link).headers)
