import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.stress.remote import Remote

CLIENTS, SHARED = 16, 10


def test_sixteen_clients_award_void_close_and_turn_in_at_once(installation):
    with ExitStack() as stack:
        plans = (
            [("--workers", "1")] * 2 if installation.env["DATABASE_URL"] else [("--workers", "4")]
        )
        servers = [stack.enter_context(installation.serve(*flags)) for flags in plans]
        table = Remote(servers[0])
        hero = table.party[0]
        slips = [table.new("awards/", **table.award("slip")) for _ in range(SHARED)]
        trips = [table.new("adventures/", name="Trip") for _ in range(SHARED)]
        for trip in trips:
            table.new("awards/", **table.award("draft", adventure=trip))
        rifles = table.new("artifacts/", catalog="laser-rifle", quantity=SHARED)
        gift = {"artifact": rifles, "character": hero, "community": table.haven, "quantity": 1}

        def client(number):
            # All of them try each void, close, rifle and key, so only one may win each.
            jobs = [("void", f"events/{slip}/void/", {"reason": "No"}, None) for slip in slips]
            jobs += [("close", f"adventures/{trip}/close/", {}, None) for trip in trips]
            jobs += [("turn in", "turn-ins/", gift, None)] * 3
            for n in range(SHARED):
                jobs.append(("award", "awards/", table.award(f"own {number} {n}"), None))
                jobs.append(("keyed", "awards/", table.award("keyed"), {"Idempotency-Key": str(n)}))
            random.Random(number).shuffle(jobs)
            server = servers[number % len(servers)]
            return [
                (name, table.send("POST", path, body, server=server, headers=headers).status)
                for name, path, body, headers in jobs
            ]

        with ThreadPoolExecutor(CLIENTS) as pool:
            answers = Counter(each for done in pool.map(client, range(CLIENTS)) for each in done)

        everyone, losers = CLIENTS * SHARED, (CLIENTS - 1) * SHARED
        assert answers == {
            ("void", 200): SHARED,
            ("void", 409): losers,
            ("close", 201): SHARED,
            ("close", 409): losers,
            ("turn in", 201): SHARED,
            ("turn in", 409): CLIENTS * 3 - SHARED,
            ("award", 201): everyone,
            ("keyed", 201): everyone,
        }
        lines = Counter(
            (line["summary"].split()[0], line["void"]) for line in table.ledger(table.party[1])
        )
        assert lines == {
            ("own", False): everyone,
            ("slip", True): SHARED,
            ("draft", False): SHARED,
            ("keyed", False): SHARED,
        }
        assert sum(line["points"] == "2000.00" for line in table.ledger(hero)) == SHARED
        table.verify()
