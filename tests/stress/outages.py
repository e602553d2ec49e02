import random
import resource
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import psycopg

from tests.stress.remote import Remote
from tests.support.servers import Installation, children_of, wait_until

KILLS, WRITERS = 20, 4


def write_until_killed(table, name, answered):
    for n in range(10_000):
        reason = f"{name}-{n}"
        try:
            reply = table.send("POST", "awards/", table.award(reason))
        except (OSError, HTTPException):
            return
        assert reply.status == 201
        answered.append(reason)


def test_a_server_killed_in_mid_write_loses_and_halves_nothing(installation):
    chance, answered = random.Random(1), []
    with installation.serve() as server:
        table = Remote(server)
    for life in range(KILLS):
        with installation.serve() as table.server, ThreadPoolExecutor(WRITERS) as pool:
            so_far = len(answered)
            writers = [
                pool.submit(write_until_killed, table, f"{life}-{n}", answered)
                for n in range(WRITERS)
            ]
            wait_until(lambda so_far=so_far: len(answered) > so_far)
            time.sleep(chance.uniform(0, 0.3))
            table.server.kill()
        for writer in writers:
            writer.result()

    with installation.serve() as table.server:
        events = sorted(each["summary"] for each in table.list("events/?page_size=500"))
        assert set(answered) <= set(events)
        for character in table.party:
            assert sorted(line["summary"] for line in table.ledger(character)) == events
        table.verify()


def test_a_restart_of_postgresql_is_a_503_and_then_recovery(postgres, tmp_path):
    with Installation(tmp_path, DATABASE_URL=postgres.url).serve() as server:
        table = Remote(server)
        table.new("awards/", **table.award("before"))
        postgres.stop()
        assert table.send("POST", "awards/", table.award("during")).status == 503
        assert server.request("GET", "/healthz").status == 503
        postgres.start()
        table.new("awards/", **table.award("after"))
        assert [line["summary"] for line in table.ledger(table.party[0])] == ["after", "before"]


def crowd(server, size=40):
    """The statuses that so many get who ask at once. It gives every thread a connection."""
    with ThreadPoolExecutor(size) as pool:
        return set(pool.map(lambda _: server.request("GET", "/healthz").status, range(size)))


def test_nobody_notices_a_restart_of_postgresql_that_has_finished(postgres, tmp_path):
    with Installation(tmp_path, DATABASE_URL=postgres.url).serve() as server:
        assert crowd(server) == {200}
        postgres.stop()
        postgres.start()
        assert crowd(server) == {200}


def test_a_silent_postgresql_is_a_503_for_all_in_about_four_seconds(postgres, tmp_path):
    with Installation(tmp_path, DATABASE_URL=postgres.url).serve() as server:
        table = Remote(server)
        crowd(server)
        with postgres.frozen():
            for _ in range(2):  # on the connections that were open, and then on new ones
                started = time.monotonic()
                assert crowd(server) == {503}
                print(f"\nThe last 503 came after {time.monotonic() - started:.1f} s")
                assert time.monotonic() - started < 6
                time.sleep(1.5)
        wait_until(lambda: server.request("GET", "/healthz").status == 200, seconds=5)
        table.new("awards/", **table.award("after"))


def test_a_long_wait_for_a_lock_is_not_taken_for_silence(postgres, tmp_path):
    with Installation(tmp_path, DATABASE_URL=postgres.url).serve() as server:
        table = Remote(server)
        with ThreadPoolExecutor() as pool, psycopg.connect(postgres.url) as holder:
            holder.execute("SELECT FROM campaign_campaign FOR UPDATE")
            award = pool.submit(table.send, "POST", "awards/", table.award("patient"))
            time.sleep(7)
            assert not award.done()
        assert award.result().status == 201


def test_a_database_that_cannot_grow_says_so_and_loses_nothing(tmp_path):
    with Installation(tmp_path).serve() as server:
        table = Remote(server)

        def allow(size):
            for worker in children_of(server.process.pid):
                resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        allow(1024)
        refused = table.send("POST", "awards/", table.award("during"))
        assert (refused.status, refused.json()["errors"][0]["code"]) == (503, "disk_full")
        assert server.request("GET", "/healthz").status == 503
        assert table.ledger(table.party[0]) == []
        allow(resource.RLIM_INFINITY)
        table.new("awards/", **table.award("after"))
        wait_until(lambda: server.request("GET", "/healthz").status == 200)
        table.verify()
