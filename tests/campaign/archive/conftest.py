import pytest

from campaign.accounts.models import User
from campaign.models import Campaign, Community, Event, Link, Seat
from characters.models import Character, Line, RunningTotal


@pytest.fixture
def keeper(db):
    return User.objects.create(username="keeper")


@pytest.fixture
def small(keeper):
    """A campaign with one of each way in which a row can refer to another."""
    campaign = Campaign.objects.create(name="Haven <1>", owner=keeper)

    def make(model, **fields):
        return model.objects.create(campaign=campaign, **fields)

    haven, raiders = make(Community, name="Haven"), make(Community, name="Raiders", hidden=True)
    haven.hostile_to.add(raiders)
    seat = make(Seat, user=keeper, role="gm")
    ines = make(Character, name="Inés", kind="humanoid", community=haven, player=seat)
    when = {"day": 1, "number": 1, "revision": 0}
    words = ["text", {"text": "responsibilities"}]  # as long as an id, and of the same letters
    event = make(
        Event,
        kind="award",
        state="posted",
        audience="everyone",
        input={"characters": [ines.id]},
        result={ines.id: {haven.id: 1}},
        summary=words,
        recorded_by="keeper",
        **when,
    )
    make(Link, event=event, subject="membership", key=f"{ines.id}:{haven.id}", day=1, number=1)
    ledger = {"character": ines, "community": haven}
    line = make(Line, event=event, place=0, points=5, summary=words, steps=[], **ledger, **when)
    RunningTotal.objects.create(line=line, rank=0, points=5)
    return campaign
