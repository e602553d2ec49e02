"""The androids' haul: six rifles, a rejuvenation chamber and a box under a dome."""

from typing import Any

from artifacts import facts
from artifacts.events import (
    Borrowing,
    Cached,
    Discovery,
    Haul,
    PreparedHaul,
    Sale,
    Share,
    ShareOut,
    TurnIn,
)
from artifacts.inputs import EntryFields, NewArtifact
from artifacts.models import Artifact
from artifacts.rules.catalog import CATALOG
from artifacts.selectors import catalog, holdings
from artifacts.services.artifacts import add_artifact, save_entry
from campaign.core.facts import all_adventures
from campaign.core.viewer import Viewer
from campaign.installation.demo import Demo
from campaign.requests.services import ask
from campaign.table.inputs.places import BaseFields
from campaign.table.services.places import save_base
from campaign.table.services.prepared import save_prepared


def play(demo: Demo) -> None:
    _the_haul(demo)
    _odds_and_ends(demo)
    _next_weeks_haul(demo)


def _the_haul(demo: Demo) -> None:
    cast, haven = demo.cast, demo.cast["Haven"]
    party = mara, tobin, ash, krell = [
        cast[name] for name in ("Mara Voss", "Tobin", "Sister Ash", "Krell")
    ]
    trip = next(each for each in all_adventures(demo.gm).values() if each.closed)

    def find(key: str, **more: Any) -> Artifact:
        return add_artifact(demo.gm, NewArtifact(catalog=CATALOG[key], adventure=trip, **more))

    rifles, chamber = find("laser-rifle", quantity=6), find("rejuvenation-chamber")
    station = find("broadcast-power-station", identified=False)
    find("drone-weaver", identified=False)
    demo.record(Haul(adventure=trip, domars=320_00))
    shares = [
        Share(artifact=rifles, character=who, quantity=quantity)
        for who, quantity in ((mara, 2), (tobin, 1), (krell, 1))
    ]
    demo.record(ShareOut(shares=shares))
    demo.record(Sale(artifact=rifles, character=krell, quantity=1))
    demo.record(
        TurnIn(artifact=rifles, character=mara, community=cast["restorationists"], adventure=trip)
    )
    demo.record(TurnIn(artifact=chamber, character=tobin, community=haven, adventure=trip))
    gift = demo.record(TurnIn(artifact=station, character=tobin, community=haven, valued_by=party))
    unknown = facts.all_gifts(demo.gm)[gift.id]
    demo.record(Discovery(turn_in=unknown, contributors=[mara, tobin, ash], npc_contributors=2))
    disk = find("lamprey-disk", identified=False)
    demo.record(TurnIn(artifact=disk, character=ash, community=haven))
    [hers] = holdings.held_by(demo.gm, mara.id)
    offer = TurnIn(
        artifact=facts.all_stacks(demo.gm)[hers.id], character=mara, community=haven, quantity=1
    )
    ask(Viewer.of(demo.player), offer, note="For the watch on the wall.")


def _odds_and_ends(demo: Demo) -> None:
    cast = demo.cast
    demo.record(
        Borrowing(
            character=cast["Tobin"],
            base=cast["The mill"],
            name="Shotgun",
            price=600_00,
            tech_level=2,
        )
    )

    workshop = BaseFields(
        community=cast["restorationists"], name="The workshop", tech_level=4, facility_bonus=5
    )
    save_base(demo.gm, workshop)
    lantern = EntryFields(
        name="Cold lantern",
        appearance="a milky globe on a ring",
        description="Gives the light of a full moon, without heat, for as long as it is shaken.",
        value_points=150_00,
        price=200_00,
        tech_level=3,
    )
    key = save_entry(demo.gm, lantern).id
    add_artifact(
        demo.gm, NewArtifact(catalog=catalog.entries(demo.gm)[key], holder=cast["Sister Ash"])
    )


def _next_weeks_haul(demo: Demo) -> None:
    finds = [Cached(item="Mark V blaster", quantity=2), Cached(item="Smart dart", identified=False)]
    plan = demo.cast["The drowned town"]
    save_prepared(
        demo.gm, PreparedHaul(adventure=plan, name="The pump house", finds=finds, domars=400_00)
    )
