import pytest
import segno


def answer(table, claim, verb="approve", **body):
    return table.call("POST", f"claims/{claim}/{verb}/", 200, body)


def player_of(table, character):
    return table.get(f"characters/{character}/")["player"]


def test_an_invites_code_is_its_link_and_leads_to_the_free_characters(table):
    table.adult(table.haven, name="Tam")
    invite = table.post("invites/", role="player")
    drawn = segno.make_qr(invite["url"], error="m").svg_inline().rpartition(' d="')[2]
    assert drawn in table.page(f"invites/{invite['id']}/code/")
    assert "Claim Tam" in table.browser("eve").post(invite["url"], follow=True).text


def test_of_two_claims_to_one_character_the_other_is_declined(table):
    rex = table.adult(table.haven)
    anns, bobs = (table.new("claims/", by=who, character=rex) for who in ("ann", "bob"))
    assert [each["id"] for each in table.list("claims/", by="bob")] == [bobs]
    assert "Also claimed by bob" in table.page("home/")

    assert table.browser().post(table.url(f"claims/{anns}/approve/")).status_code == 302
    assert table.refusal(f"claims/{bobs}/approve/") == "already_answered"
    assert player_of(table, rex) == "ann"
    assert "Rex has gone to another player." in table.page("home/", by="bob")
    assert table.refusal("claims/", by="bob", character=rex) == "not_free"


def test_giving_a_character_by_hand_answers_the_claims(table):
    rex = table.adult(table.haven)
    for who in ("ann", "bob"):
        table.post("claims/", by=who, character=rex)
    table.patch(f"characters/{rex}/", player="bob")
    assert [each["state"] for each in table.list("claims/")] == ["declined", "approved"]


@pytest.mark.parametrize("change", [{"npc": True}, {"hidden": True, "name": "The traitor"}])
def test_a_stale_approval_gives_nobody_an_npc_or_a_secret(table, change):
    rex = table.adult(table.haven)
    claim = table.new("claims/", by="ann", character=rex)
    table.patch(f"characters/{rex}/", **change)
    assert table.refusal(f"claims/{claim}/approve/") == "not_free"
    assert player_of(table, rex) is None
    assert "traitor" not in table.page("home/", by="ann")


def test_only_the_free_can_be_claimed(table):
    npc, hidden = table.adult(npc=True, hidden=False), table.adult(hidden=True)
    dead = table.adult()
    table.post("fates/", character=dead, state="dead")
    assert {table.refusal("claims/", by="ann", character=c) for c in (npc, dead)} == {"not_free"}
    made_up = table.faults("claims/", by="ann", character="a" * 16)
    assert table.faults("claims/", by="ann", character=hidden) == made_up
    assert "No character is free" in table.page("home/", by="ann")


def test_a_proposal_makes_one_character_however_often_it_is_approved(table):
    wren = {"name": "Wren", "kind": "humanoid", "charisma": 14, "community": table.haven}
    claim = table.new("claims/proposals/", by="ann", **wren)
    assert table.refusal("claims/proposals/", by="ann", **wren) == "already_asked"
    assert table.list("characters/") == []

    made = answer(table, claim)["character"]
    assert table.refusal(f"claims/{claim}/approve/") == "already_answered"
    (character,) = table.list("characters/")
    assert character.items() >= (wren | {"id": made, "player": "ann"}).items()
    assert table.standing(made, table.haven) == (1, "0.00")


def test_a_claim_is_withdrawn_only_by_its_player_and_then_cannot_be_approved(table):
    claim = table.new("claims/", by="ann", character=table.adult())
    for who, status in (("bob", 404), ("gm", 403), ("ann", 204)):
        table.call("DELETE", f"claims/{claim}/", status, by=who)
    table.call("POST", f"claims/{claim}/approve/", 404)


def test_a_player_may_have_five_waiting(table):
    for name in "ABCDE":
        table.post("claims/proposals/", by="ann", name=name, kind="humanoid")
    refusal = table.refusal("claims/proposals/", by="ann", name="F", kind="humanoid")
    assert refusal == "too_many_requests"
