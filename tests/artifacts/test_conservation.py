"""No mix of events and voids makes or loses an item, a cell or a domar."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from artifacts import events
from artifacts.cells import events as power
from artifacts.cells import traits
from artifacts.facts import all_loans, all_stacks
from artifacts.models import Artifact, Purse
from artifacts.rules.catalog import CATALOG
from artifacts.rules.loans import LoanOutcome
from campaign.core.facts import all_bases, all_communities
from campaign.core.journal.mistakes import void
from campaign.core.journal.recording import record
from campaign.models import Event
from campaign.rules.refusals import Invalid, Refusal
from campaign.table.events import ClockMove
from characters import facts

RIFLE, DISK = "laser-rifle", "lamprey-disk"
FOUND = {
    RIFLE: 12,
    "c-cell": 30,
    "h-cell": 12,
    "s-cell": 8,
    "f-pack": 4,
    DISK: 6,
    "mcii-generator": 2,
}
DOMARS = ("domars", None)


def one_of(lot):
    """All that one item of a lot comes to, by catalog key and by the loan that it belongs to."""
    things, load, kept = (
        Counter({(lot.catalog, lot.loan_id): 1}),
        traits.load_of(lot),
        traits.kept(lot),
    )
    if load.cell:
        owner = Artifact.objects.get(id=kept["source"]) if kept.get("source") else lot
        things[load.cell.kind, owner.loan_id] += load.count
    things[DISK, None] += bool(kept.get("lamprey"))
    return things


def times(count, things):
    return {key: count * each for key, each in things.items()}


def counted():
    total = Counter({DOMARS: sum(Purse.objects.values_list("domars", flat=True))})
    for lot in Artifact.objects.filter(quantity__gt=0):
        total.update(times(lot.quantity, one_of(lot)))
    return total


class Game:
    """Plays at random, and keeps its own account of what each event should add or take."""

    def __init__(self, table, chance):
        self.chance, self.account = chance, {}
        for name in ("Rex", "Mara"):
            table.adult(table.haven, rank=5, name=name)
        table.post("bases/", community=table.haven, name="The mill", tech_level=4)
        for key, quantity in FOUND.items():
            table.post("artifacts/", catalog=key, quantity=quantity, identified=key != "s-cell")
        self.gm = table.viewer()
        [self.mill] = all_bases(self.gm).values()
        self.haven = all_communities(self.gm)[table.haven]

    def any(self, *keys):
        """By any id that it has had."""
        stacks = all_stacks(self.gm)
        lots = Artifact.objects.filter(catalog__in=keys or FOUND).values_list("id", flat=True)
        found = [stacks[key] for key in lots]
        return self.chance.choices(found, [1 + 20 * bool(each.quantity) for each in found])[0]

    def dealings(self, who, n):
        stack, keep = self.any(), self.chance.random() < 0.5
        some = {"artifact": stack, "quantity": n}
        leaving = some | {"take_out": keep}
        own = {key: count for key, count in one_of(stack).items() if not key[1]}
        gone = times(-n, {(stack.catalog, None): 1} if keep else own)
        yield events.LootShare(**some, character=who), {}
        yield events.LootShare(**leaving, character=who, destroyed=True), gone
        yield events.EvenShare(artifact=stack, characters=self.party), {}
        yield events.HandOver(**some, to=self.chance.choice([who, None])), {}
        yield events.HandOver(artifact=stack, to=who), {}
        yield events.Destruction(**leaving), gone
        yield events.Identification(artifact=self.any("s-cell")), {}
        yield events.TurnIn(**leaving, character=who, community=self.haven), gone
        yield events.Sale(**leaving, character=who, price=7), gone | {DOMARS: 7 * n}
        yield events.PurseAdjustment(characters=[who], domars=9 * n, reason="Pay"), {DOMARS: 9 * n}
        yield events.DomarSpending(character=who, domars=n, reason="An inn"), {DOMARS: -n}
        yield events.DomarGift(character=who, domars=n, to=None), {}

    def loans(self, who, n):
        """What a loan brings is entered once its id is known."""
        entry = CATALOG[self.chance.choice([RIFLE, "h-cell"])]
        yield (
            events.Borrowing(character=who, base=self.mill, catalog=entry, price=2, quantity=n),
            None,
        )
        for loan in [*all_loans(self.gm).values()][-2:]:
            outcome = self.chance.choice([LoanOutcome.RETURNED, LoanOutcome.DAMAGED])
            back = times(-1, self.account.get(loan.id, {}))
            yield events.LoanReturn(loan=loan, outcome=outcome), back
            yield events.Payment(loan=loan, from_purse=True), {DOMARS: -2 * loan.quantity}

    def uses(self, n):
        rifle, generator = self.any(RIFLE), self.any("mcii-generator")
        for _ in range(2):
            yield power.LoadCells(artifact=rifle, cells=self.any("c-cell", "h-cell", "s-cell")), {}
        yield power.UnloadCells(artifact=rifle), {}
        yield power.Fire(artifact=rifle, shots=n), {}
        yield power.Daylight(artifact=self.any("s-cell"), quantity=n), {}
        yield power.Placement(artifact=self.chance.choice([rifle, generator]), base=self.mill), {}
        yield power.Renewal(artifact=generator, fuel=self.any("f-pack")), {("f-pack", None): -1}
        yield power.AttachLamprey(artifact=self.any(RIFLE, "h-cell"), disk=self.any(DISK)), {}
        for stack in filter(traits.has_lamprey, all_stacks(self.gm).values()):
            yield power.LampreyDrain(artifact=stack, rounds=n), {}
            yield power.RemoveLamprey(artifact=stack), {}
        yield ClockMove(day=self.gm.campaign.day + 300 * n), {}

    def play(self):
        if self.account and self.chance.random() < 0.25:
            self.void(self.chance.choice([*self.account]), self.chance.random() < 0.5)
        else:
            self.act()

    def act(self):
        self.party = [*facts.all_characters(self.gm).values()]
        who, n = self.chance.choice(self.party), self.chance.randint(1, 3)
        moves = [*self.dealings(who, n), *self.loans(who, n), *self.uses(n)]
        command, change = self.chance.choice(moves)
        event = record(self.gm, command, chance=self.chance).event.id
        if change is None:  # a rifle comes with its C-cell
            key = command.catalog.key
            change = {(key, event): n, ("c-cell", event): n * (key == RIFLE)}
        self.account[event] = change

    def void(self, event, dependents):
        receipt = void(self.gm, event, "A slip", dependents=dependents)
        for each in (receipt, *receipt.follow_ups):
            self.account.pop(each.event.id, None)

    def expected(self):
        total = Counter({(key, None): count for key, count in FOUND.items()})
        total["c-cell", None] += FOUND[RIFLE]
        for change in self.account.values():
            total.update(change)
        return total


@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_made_or_lost(table, seed):
    game = Game(table, random.Random(seed))
    found = table.list("artifacts/")
    for _ in range(110):
        with suppress(Refusal, Invalid):
            game.play()
        game.gm.campaign.refresh_from_db()
        game.gm.forget()
        assert counted() == game.expected()
    assert len(set(Event.objects.values_list("kind"))) >= 16, "too much of the game was refused"

    while game.account:
        game.void(next(reversed(game.account)), dependents=False)
    assert table.list("artifacts/") == found
    assert not Purse.objects.exclude(domars=0).exists()
