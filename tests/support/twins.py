"""One campaign, played twice. Only the twin with `secrets` has what Bob must not learn.

A new kind of secret gets a scene here.
"""

from characters.portraits.services import set_portrait
from tests.characters.robots.workshop import RUNNER, in_play
from tests.support.table import foes


def play(table, secrets):
    spy = table.adult(table.haven, rank=3, name="Ione", player="ann")
    bob = table.adult(table.haven, rank=3, name="Tam", player="bob")
    for scene in SCENES:
        scene(table, secrets, spy, bob)


def secret_members(table, secrets, spy, bob):
    seekers, healers = table.alliance["seekers"], table.alliance["healers"]
    hermit = {"community": healers, "secret": True} if secrets else {}
    medic = table.adult(name="Wren", player="ann", **hermit)
    if secrets:
        table.post("join-attempts/", character=spy, alliance=seekers, roll=99)
    table.clock(31)
    if secrets:
        table.post("join-attempts/", character=spy, alliance=seekers, roll=1, secret=True)
        table.post("recruitments/", recruiter=spy, recruit=bob)
        table.post("treatments/", healer=medic, patients=[{"character": bob, "hit_points": 6}])
        table.void(table.award(spy, seekers, 9_000))
        table.patch(f"characters/{spy}/", by="ann", notes="Tam suspects nothing")
    adventure = table.new("adventures/", name="The dig", patron=table.haven)
    party, robots = [spy, bob, medic], [foes(3, 400, kind="robot")]
    note = "Ione is a Seeker" if secrets else ""
    table.post("combats/", adventure=adventure, participants=party, foes=robots, gm_note=note)
    if secrets:
        table.post("recruitments/", adventure=adventure, recruiter=spy, recruit_rank=5)
    table.post(f"adventures/{adventure}/close/")
    if secrets:
        knights = table.alliance["knights-of-genetic-purity"]
        table.post("transfers/", character=medic, community=knights, secret=True, reason="A ruse")
    table.post("negotiations/", participants=party, foes=[{"hit_points": 9, "kind": "humanoid"}])
    if secrets:
        table.post("ejections/", character=medic, reason="Talked to mutants")


def hidden_communities(table, secrets, spy, bob):
    told, foe = [table.haven], foes(1, 10)
    if secrets:
        perks = [{"kind": "beating", "amount": 4}]
        cult = table.new("alliances/", name="The Drowned", hidden=True, perks=perks)
        town = table.new("communities/", name="Underhill", hidden=True, hostile_to=[table.haven])
        table.patch(f"communities/{cult}/", friendly_to=[table.haven])
        vault = table.new("bases/", community=town, name="The vault", tech_level=6)
        table.post("broadcast-ranges/", base=vault)
        table.patch(f"communities/{town}/npc-ladder/", rungs=[{"rank": 1, "gear": "pick"}])
        table.patch(f"alliances/{cult}/", chances={"humanoid": 90})
        feud = {"kind": "beating", "amount": 2, "foe_alliances": [cult]}
        archivists = f"alliances/{table.alliance['archivists']}/"
        table.patch(archivists, perks=[*table.get(archivists)["perks"], feud])
        table.award(bob, town, 50_000)
        table.post("join-attempts/", character=bob, alliance=cult, roll=99)
        told, foe = [table.haven, town], foes(1, 10, alliance=cult)
    table.post("combats/", participants=[bob], communities=told, foes=[foe])


def deeds_heard_in_secret(table, secrets, spy, bob):
    adventure = table.new("adventures/", name="The ford", patron=table.haven)
    table.post("combats/", adventure=adventure, participants=[spy, bob], foes=[foes(2, 900)])
    if secrets:
        cult = table.new("communities/", name="The Ferrymen", hidden=True)
        met = {"participants": [spy], "credit_own": False, "foes": [{"hit_points": 700}]}
        for heard_by in (cult, table.alliance["seekers"]):
            for kind in ("combats/", "negotiations/"):
                table.post(kind, adventure=adventure, communities=[heard_by], **met)
    table.post(f"adventures/{adventure}/close/")


def drafts(table, secrets, spy, bob):
    patron = table.new("communities/", name="The Reeds", hidden=True) if secrets else None
    adventure = table.new("adventures/", name="The marsh", patron=patron)
    if secrets:
        table.award(spy, patron, 500, adventure=adventure)
        table.award(bob, table.haven, 500, adventure=adventure)


def unidentified_items(table, secrets, spy, bob):
    """Here each twin has a secret, but not the same one."""
    truth = (
        {"catalog": "laser-rifle"}
        if secrets
        else {"name": "Tonic", "tags": ["medical"], "value_points": 2_000, "price": 5}
    )
    looks = {"appearance": "a grey tube", "identified": False, "quantity": 3}
    stack = table.new("artifacts/", **truth, **looks)
    table.post("turn-ins/", artifact=stack, character=bob, community=table.haven, quantity=1)
    table.post("loot-shares/", artifact=stack, character=spy, quantity=1)
    faults = {"has_ammunition": False, "functional": False} if secrets else {}
    his = table.new("artifacts/", **truth, **looks, **faults, holder=bob)
    table.post("requests/turn-ins/", by="bob", artifact=his, character=bob, community=table.haven)
    table.post("requests/sales/", by="bob", artifact=his, character=bob)
    table.post("sales/", artifact=his, character=bob, quantity=1, price=3)  # one holds a cell


def requests_and_loans(table, secrets, spy, bob):
    seekers = table.alliance["seekers"]
    camp = table.new("bases/", community=seekers, name="The camp", tech_level=4)
    if secrets:
        table.post("loans/", character=spy, base=camp, catalog="c-cell")
        rifle = table.post("loans/", character=spy, base=camp, catalog="laser-rifle", price=5)
        table.post("cell-unloads/", by="ann", artifact=rifle["result"]["artifact"])
        wish = {"name": "Lantern", "price": 5, "tech_level": 2}
        table.post("requests/loans/", by="ann", character=spy, base=camp, **wish)


def robots(table, secrets, spy, bob):
    """A jerry-rig's roll is kept even from the robot's own player."""
    design = table.new("robot-designs/", by="bob", name="Tin", parts=RUNNER)
    his = table.post("robot-acceptances/", design=design)["result"]["character"]
    table.post("robot-breakdowns/", character=his, where="vision", percent=40, power_roll=100)
    table.post("jerry-rigs/", character=his, system="vision", roll=5 if secrets else 95)
    hers = in_play(table)
    if secrets:
        table.post("robot-designs/", by="ann", name="Assassin", parts=RUNNER)
        table.patch(f"robots/{hers}/", by="ann", upkeep="power")


def foes_shields(table, secrets, spy, bob):
    if secrets:
        table.post("new-shields/", war_machine="warbot")


def hidden_characters(table, secrets, spy, bob):
    """The hidden Tam is made first, and still takes no number from his namesake."""
    if secrets:
        villain = table.adult(table.haven, rank=6, name="Vex", npc=True, gm_note="The villain")
        set_portrait(table.viewer(), villain, b"a sneer")
        table.award(villain, table.haven, 900)
        table.post("purse-adjustments/", characters=[villain], domars=500, reason="His hoard")
        late = table.adult(table.haven, rank=2, name="Tam", player="ann", hidden=True)
        table.post("combats/", participants=[late], foes=[foes(1, 30, name="sentry")])
        sword = table.new("artifacts/", name="Black sword", quantity=2, holder=villain)
        table.post("destructions/", artifact=sword, quantity=1)
        den = table.list("bases/")[0]
        table.post(
            "turn-ins/", artifact=sword, character=villain, community=table.haven, value_points=9
        )
        table.post("purchases/", character=villain, name="Poison", price=20)
        table.post("shelters/", characters=[late], base=den["id"])
        table.post("fates/", character=villain, state="retired")
        table.patch(f"characters/{bob}/", gm_note="Cursed")
        table.patch(f"communities/{table.haven}/", gm_note="The mayor is an android")
    table.adult(table.haven, name="Tam", npc=True, hidden=False)


def a_prepared_adventure(table, secrets, spy, bob):
    trip = table.new("adventures/", name="The ford", gm_note="An ambush" if secrets else "")
    night = {"date": "2031-04-26", "story": "Tam asked after Vex, of Underhill."}
    hired = {"type": "mission", "characters": [bob], "points": 40}
    unseen = [table.adult(name="Shade", hidden=True)] if secrets else []
    table.post("nights/", adventure=trip, present=[bob, *unseen], **night)
    table.post("hauls/", adventure=trip, finds=[{"item": "trek-gun"}])
    table.post("awards/", adventure=trip, reason="Hold the ford", **hired)
    if secrets:
        table.post("awards/", adventure=trip, reason="Watch Ione", hidden=True, **hired)
        plan = table.new("adventures/", name="The vault", patron=table.haven, planned=True)
        table.post("creatures/", name="Warden", hit_dice="9d6", kind="robot")
        table.post("awards/", adventure=plan, reason="Open the vault", **hired)
        table.post("combats/", adventure=plan, participants=[bob], foes=[foes(2, "9d6")])
        table.post("artifacts/", catalog="laser-rifle", quantity=5, adventure=plan)
        ambush = {"name": "The wardens", "foes": [{"count": 2, "hit_points": "9d6"}]}
        for adventure in (plan, trip):
            table.post("prepared-encounters/", adventure=adventure, gm_note="Asleep", **ambush)
            table.post("prepared-missions/", adventure=adventure, name="Wake them", points=60)
            table.post("prepared-hauls/", adventure=adventure, name="The safe", domars=900)
        table.post("nights/", adventure=plan, present=[bob], **night)


def supplies_of_an_unknown_weapon(table, secrets, spy, bob):
    """All that lay beside it is identified. In one twin, Bob has its like and knows that."""
    needs = {"sets": [{"cell": "c-cell", "shots": 5}], "rounds": 4, "rounds_name": "darts"}
    table.post("needs/", artifact=table.new("artifacts/", name="Hush gun", holder=bob), **needs)
    looks = {"appearance": "a bent pipe", "identified": False}
    weapon = table.new("artifacts/", name="Hush gun" if secrets else "Glue gun", **looks)
    table.post("needs/", artifact=weapon, **needs)
    for supply in table.post("caches/", found_with=weapon, seed="1")["result"]["artifacts"]:
        table.post("identifications/", artifact=supply)


def corrections(table, secrets, spy, bob):
    town, start = table.new("communities/", name="Oakridge"), {"community": table.haven}
    mole = table.adult(name="Mole", player="ann", **start)
    if secrets:
        start = {"community": table.alliance["healers"], "secret": True, "cover": table.haven}
    table.call("POST", f"characters/{mole}/origin/", 200, start)
    today = table.get("")["day"]
    table.clock(today + 3)
    table.post("transfers/", character=mole, community=town, reason="Haven burned")
    table.post("ejections/", character=mole, from_cover=secrets)
    if secrets:
        table.award(mole, start["community"], 70)
        vault = table.new("communities/", name="The Vault", hidden=True)
        table.void(table.award(bob, vault, 5))
        table.call("DELETE", f"communities/{vault}/", 204)
    table.call("POST", "clock/corrections/", 200, {"day": today + 2})


def claims_and_news(table, secrets, spy, bob):
    """Bob's last visit is before these, so his home compares with it."""
    table.call("POST", "news/", 204, {"cursor": table.get("news/", by="bob")["cursor"]}, by="bob")
    free = table.adult(table.haven, name="Pike")
    table.post("claims/", by="bob", character=free)
    table.void(table.award(bob, table.haven, 30))
    if secrets:
        table.post("claims/", by="ann", character=free, note="To spy on Tam")
        table.post("claims/proposals/", by="ann", name="Mole", kind="android")
        table.award(table.adult(name="Heir", hidden=True), table.haven, 2_999)
        cult = table.new("communities/", name="The Lamplighters", hidden=True)
        table.award(bob, cult, 2_999)
        table.void(table.award(bob, cult, 9_000))


SCENES = [
    secret_members,
    hidden_communities,
    deeds_heard_in_secret,
    drafts,
    unidentified_items,
    supplies_of_an_unknown_weapon,
    requests_and_loans,
    corrections,  # before there are robots, for which the days would roll dice
    robots,
    foes_shields,
    hidden_characters,
    a_prepared_adventure,
    claims_and_news,
]
