from campaign.models import Campaign


def seat(table, name):
    [found] = [each for each in table.list("seats/", by=name) if each["user"] == name]
    return f"seats/{found['id']}/"


def code(answer):
    return answer["errors"][0]["code"]


def test_a_player_who_leaves_leaves_their_characters_behind(table):
    mara = table.adult(table.haven, player="ann")
    table.award(mara, table.haven, 500)
    assert table.submit("people/leave/", {}, by="ann").url == "/campaigns/"
    table.call("GET", "", 404, by="ann")
    assert table.get(f"characters/{mara}/")["player"] is None
    assert table.standing(mara, table.haven) == (1, "500.00")


def test_a_player_may_leave_but_not_unseat_or_promote(table):
    table.call("DELETE", seat(table, "bob"), 403, by="ann")
    table.call("PATCH", seat(table, "ann"), 403, {"role": "gm"}, by="ann")
    table.call("DELETE", seat(table, "ann"), 204, by="ann")
    table.call("DELETE", seat(table, "bob"), 204)
    assert [each["user"] for each in table.list("seats/")] == ["gm"]


def test_the_last_gm_can_neither_leave_nor_step_down(table):
    assert code(table.call("DELETE", seat(table, "gm"), 409)) == "last_gm"
    assert code(table.call("PATCH", seat(table, "gm"), 409, {"role": "player"})) == "last_gm"
    assert "Make someone else a GM first" in table.submit("people/leave/", {}).text


def test_a_co_gm_cannot_oust_the_owner_but_inherits_when_they_leave(table):
    table.patch(seat(table, "ann"), role="gm")
    table.call("DELETE", seat(table, "gm"), 403, by="ann")
    table.call("PATCH", seat(table, "gm"), 403, {"role": "player"}, by="ann")

    assert "ann will become its owner" in table.page("people/leave/")
    table.call("DELETE", seat(table, "gm"), 204)
    assert Campaign.objects.get().owner.username == "ann"


def test_a_gm_who_is_demoted_cannot_come_back_by_an_invite_they_saw(table):
    table.patch(seat(table, "ann"), role="gm")
    invite = table.post("invites/", by="ann", role="gm")
    table.patch(seat(table, "ann"), role="player")
    table.call("POST", f"/api/v1/invites/{invite['code']}/accept/", 404, by="ann")


def test_the_pages_change_a_role_and_unseat(table):
    ann, bob = (table.viewer(name).seat.id for name in ("ann", "bob"))
    table.submit(f"people/{ann}/role/", {"role": "gm"})
    table.submit(f"people/{bob}/unseat/", {})
    assert {each["user"]: each["role"] for each in table.list("seats/")} == {
        "gm": "gm",
        "ann": "gm",
    }


def test_a_user_runs_one_campaign_and_plays_in_another(table):
    table.post("/api/v1/campaigns/", by="ann", name="Glasslands")
    home = table.browser("ann").get("/campaigns/").context["tables"]
    assert [(each.campaign.name, each.is_gm) for each in home] == [
        ("Ashfall", False),
        ("Glasslands", True),
    ]
