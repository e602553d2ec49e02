"""No mix of events and voids makes or loses an item or a domar."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from artifacts import events
from artifacts.facts import all_loans, all_stacks
from artifacts.models import Artifact, Purse
from campaign.core.facts import all_bases, all_communities
from campaign.core.journal.mistakes import void
from campaign.core.journal.recording import record
from campaign.models import Event
from campaign.rules.refusals import Invalid, Refusal
from characters import facts

FOUND = {"Laser rifle": 40, "C-cell": 60}


class Game:
    """Plays at random, and keeps its own account of what each event should add or take."""

    def __init__(self, table, chance):
        self.chance, self.account = chance, {}
        for name in ("Rex", "Mara"):
            table.adult(table.haven, rank=5, name=name)
        table.post("bases/", community=table.haven, name="The mill", tech_level=2)
        table.post("artifacts/", catalog="laser-rifle", quantity=FOUND["Laser rifle"])
        table.post("artifacts/", catalog="c-cell", quantity=FOUND["C-cell"], identified=False)
        self.gm = table.viewer()
        [self.mill] = all_bases(self.gm).values()
        self.haven = all_communities(self.gm)[table.haven]

    def moves(self):
        pick, n = self.chance.choice, self.chance.randint(1, 4)
        who = pick([*facts.all_characters(self.gm).values()])
        stacks = [*all_stacks(self.gm).values()]
        [stack] = self.chance.choices(stacks, [each.quantity + 1 for each in stacks])
        some, gone = {"artifact": stack, "quantity": n}, {stack.name: -n}
        yield events.LootShare(**some, character=who), {}
        yield events.LootShare(**some, character=who, destroyed=True), gone
        yield events.HandOver(**some, to=pick([who, None])), {}
        yield events.HandOver(artifact=stack, to=who), {}
        yield events.Destruction(**some), gone
        yield events.Identification(artifact=stack), {}
        yield events.TurnIn(**some, character=who, community=self.haven), gone
        yield events.Sale(**some, character=who, price=7), gone | {"domars": 7 * n}
        yield events.PurseAdjustment(domars=10 * n, reason="Found"), {"domars": 10 * n}
        yield events.PurseAdjustment(characters=[who], domars=n, from_party=True, reason="Pay"), {}
        rope = {"name": "Rope", "price": 2, "tech_level": 1, "quantity": n}
        yield events.Borrowing(character=who, base=self.mill, **rope), {"Rope": n}
        for loan in [*all_loans(self.gm).values()][-2:]:
            yield events.LoanReturn(loan=loan, outcome="lost"), {"Rope": -loan.quantity}
            yield events.Payment(loan=loan, from_purse=True), {"domars": -2 * loan.quantity}

    def play(self):
        if self.account and self.chance.random() < 0.25:
            self.void(self.chance.choice([*self.account]), self.chance.random() < 0.5)
        else:
            command, change = self.chance.choice([*self.moves()])
            self.account[record(self.gm, command).event.id] = change

    def void(self, event, dependents):
        receipt = void(self.gm, event, "A slip", dependents=dependents)
        for each in (receipt, *receipt.follow_ups):
            del self.account[each.event.id]

    def expected(self):
        total = Counter(FOUND)
        for change in self.account.values():
            total.update(change)
        return total


def counted():
    total = Counter(domars=sum(Purse.objects.values_list("domars", flat=True)))
    for name, quantity in Artifact.objects.values_list("name", "quantity"):
        total[name] += quantity
    return total


@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_made_or_lost(table, seed):
    game = Game(table, random.Random(seed))
    for _ in range(90):
        with suppress(Refusal, Invalid):
            game.play()
        assert counted() == game.expected()
    assert len(set(Event.objects.values_list("kind"))) >= 10, "too much of the game was refused"

    while game.account:
        game.void(next(iter(game.account)), dependents=True)
    left = Artifact.objects.filter(quantity__gt=0).values_list("quantity", "holder", "identified")
    assert list(left) == [(40, None, True), (60, None, False)]
    assert not Purse.objects.exclude(domars=0).exists()
