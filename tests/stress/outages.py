import random
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from tests.stress.remote import Remote
from tests.support.servers import Installation, wait_until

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
        wait_until(lambda: server.request("GET", "/healthz").status == 200)
        table.new("awards/", **table.award("after"))
        assert [line["summary"] for line in table.ledger(table.party[0])] == ["after", "before"]
