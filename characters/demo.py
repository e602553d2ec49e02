"""The demo's cast, and the android adventure."""

from campaign.core.facts import all_communities
from campaign.core.journal.mistakes import void
from campaign.installation.demo import Demo
from campaign.rules.heraldry import Colour
from campaign.table.events import ClockMove, Close
from campaign.table.inputs.adventures import AdventureFields
from campaign.table.inputs.places import BaseFields, CommunityFields
from campaign.table.services.adventures import save_adventure
from campaign.table.services.places import save_base, save_community
from campaign.table.services.prepared import save_prepared
from characters.events import (
    Award,
    Combat,
    Foe,
    OpeningBalance,
    Opponent,
    PreparedEncounter,
    PreparedMission,
    Rite,
)
from characters.inputs import NewCharacter
from characters.rules.deeds import AwardType
from characters.rules.foes import FoeOutcome
from characters.rules.hit_points import HitDice
from characters.rules.kinds import Kind
from characters.services.characters import create_character

HUMAN, HUMANOID = Kind.PURE_STRAIN_HUMAN, Kind.HUMANOID
# Name, kind, Charisma, home, and their rank and points with Haven.
PARTY = [
    ("Mara Voss", HUMAN, 12, "restorationists", 1, 2_600),
    ("Tobin", HUMANOID, 9, "Haven", 3, 1_200),
    ("Sister Ash", HUMAN, 15, "healers", 2, 900),
    ("Krell", Kind.MUTATED_ANIMAL, 7, None, 1, 1_450),
    ("Juno", HUMANOID, 11, "Haven", 2, 300),
    ("Old Fenn", HUMAN, 8, "Haven", 2, 4_100),
    ("Dace", HUMANOID, 10, "Haven", 1, 700),
    ("Sorrel", Kind.MUTATED_PLANT, 6, "Haven", 1, 150),
]


def play(demo: Demo) -> None:
    _set_the_table(demo)
    _the_weeks_before(demo)
    _the_android_adventure(demo)
    patron = demo.cast["Haven"]
    trip = save_adventure(demo.gm, AdventureFields(name="The signal in the marsh", patron=patron))
    hired = [demo.cast[name] for name, *_ in PARTY[:4]]
    reason = "Find what is signalling, and make it stop"
    demo.record(
        Award(adventure=trip, type=AwardType.MISSION, characters=hired, points=6_000, reason=reason)
    )
    _contacts(demo)
    _next_weeks_plan(demo)


def _set_the_table(demo: Demo) -> None:
    gm, cast = demo.gm, demo.cast
    cast.update({each.key: each for each in all_communities(gm).values()})
    about = "A walled mill town at the foot of the mountains."
    town = CommunityFields(name="Haven", description=about, colour=Colour.ORANGE, emblem="tower")
    haven = cast["Haven"] = save_community(gm, town)
    cast["Cambol"] = save_community(gm, CommunityFields(name="Cambol", hostile_to=[haven]))
    cast["The mill"] = save_base(gm, BaseFields(community=haven, name="The mill", tech_level=2))
    for name, kind, charisma, home, rank, points in PARTY:
        new = NewCharacter(
            name=name,
            kind=kind,
            charisma=charisma,
            adult=True,
            community=cast.get(home or ""),
            player=demo.player if name == "Mara Voss" else None,
        )
        cast[name] = create_character(gm, new)
        demo.record(
            OpeningBalance(character=cast[name], community=haven, rank=rank, points=points * 100)
        )
    cast["Pike"] = create_character(
        gm, NewCharacter(name="Pike", kind=HUMANOID, charisma=14, community=haven)
    )
    if home_of_mara := cast["Mara Voss"].community:
        demo.record(
            OpeningBalance(
                character=cast["Mara Voss"], community=home_of_mara, rank=2, points=510_000
            )
        )


def _contacts(demo: Demo) -> None:
    for name, home, hidden, note in [
        ("Elder Brannock", "Haven", False, "Pays late, and always in full."),
        ("The Ferryman", "Cambol", True, "He set up the signal, to draw salvagers into the marsh."),
    ]:
        contact = NewCharacter(
            name=name,
            kind=HUMANOID,
            adult=True,
            community=demo.cast[home],
            npc=True,
            hidden=hidden,
            gm_note=note,
        )
        create_character(demo.gm, contact)


def _next_weeks_plan(demo: Demo) -> None:
    note = "The Ferryman offers a free crossing. The town under the lake still has its lights on."
    plan = AdventureFields(
        name="The drowned town", patron=demo.cast["Haven"], planned=True, gm_note=note
    )
    trip = demo.cast["The drowned town"] = save_adventure(demo.gm, plan)
    lurkers = Opponent(name="Bog lurker", count=5, hit_points=HitDice(6), kind=Kind.MUTATED_ANIMAL)
    warden = Opponent(name="Pump warden", count=1, hit_points=240, kind=Kind.ROBOT)
    for each in [
        PreparedMission(adventure=trip, name="Find why the lake is rising", points=5_000),
        PreparedEncounter(adventure=trip, name="Something under the ferry", foes=[lurkers]),
        PreparedEncounter(
            adventure=trip,
            name="The keeper of the pumps",
            foes=[warden],
            gm_note="It lets anyone pass who carries a work order.",
        ),
    ]:
        save_prepared(demo.gm, each)


def _the_weeks_before(demo: Demo) -> None:
    cast, haven = demo.cast, [demo.cast["Haven"]]

    def award(day: int, reason: str, points: int, *names: str) -> Award:
        demo.record(ClockMove(day=day))
        who = [cast[name] for name in names]
        return Award(
            type=AwardType.SPECIAL,
            characters=who,
            points=points * 100,
            reason=reason,
            communities=haven,
        )

    demo.record(award(6, "Mended the mill race", 200, "Mara Voss", "Tobin", "Pike"))
    slip = demo.record(award(14, "Rear guard at the ford", 400, "Mara Voss"))
    void(demo.gm, slip.id, "It was Tobin's")
    demo.record(award(15, "Rear guard at the ford", 400, "Tobin"))
    demo.record(ClockMove(day=23))
    hunters = [cast[name] for name in ("Mara Voss", "Krell", "Juno", "Pike")]
    pack = Foe(name="glow wolves", count=4, hit_points=18, kind=Kind.MUTATED_ANIMAL)
    demo.record(
        Combat(
            summary="Wolves at the sheepfold", participants=hunters, foes=[pack], communities=haven
        )
    )
    demo.record(Rite(character=cast["Pike"]))


def _the_android_adventure(demo: Demo) -> None:
    cast = demo.cast
    party = [cast[name] for name, *_ in PARTY]
    trip = save_adventure(
        demo.gm, AdventureFields(name="Androids in the mountains", patron=cast["Haven"])
    )

    def androids(count: int, name: str, outcome: FoeOutcome = FoeOutcome.DESTROYED) -> Foe:
        return Foe(
            name=f"android {name}",
            count=count,
            hit_points=20 if name == "warriors" else 15,
            kind=Kind.ANDROID,
            alliance=cast.get("the-created"),
            outcome=outcome,
        )

    fled, captured = FoeOutcome.FLED, FoeOutcome.CAPTURED
    fights = [
        (39, "Workers on the trail", party, [], [androids(4, "workers", captured)]),
        (40, "Ambush on the mountain road", party, party[5:],
         [androids(6, "warriors"), androids(2, "warriors", fled), androids(1, "thinker", fled)]),
        (42, "The thinker's chamber", party[:5], party[4:5],
         [androids(1, "thinker"), androids(4, "warriors"), androids(2, "workers", captured)]),
    ]  # fmt: skip
    for day, summary, who, fallen, foes in fights:
        demo.record(ClockMove(day=day))
        demo.record(
            Combat(
                adventure=trip,
                summary=summary,
                participants=who,
                fallen=fallen,
                mark_dead=True,
                foes=foes,
            )
        )
    for type, points, reason in [
        (AwardType.MISSION, 50, "Found where the androids come from"),
        (AwardType.SPECIAL, 400, "Fooled the wall guards"),
    ]:
        demo.record(
            Award(
                adventure=trip, type=type, characters=party[:4], points=points * 100, reason=reason
            )
        )
    demo.record(Close(adventure=trip))
