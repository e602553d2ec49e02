"""Communities' colours and emblems, and their friends."""

import re
from pathlib import Path

from django.contrib.staticfiles import finders

from campaign.models import Community
from campaign.rules.heraldry import EMBLEMS, Colour
from tests.campaign.archive.copies import restored
from tests.support.table import Table, user


def look(community):
    return community["colour"], community["emblem"]


def test_every_emblem_is_drawn_and_every_colour_has_a_shade():
    drawings = re.findall(r' id="(\w+)"', Path(finders.find("icons.svg")).read_text())
    shades = re.findall(r"\[data-colour=(\w+)\]", Path(finders.find("renown.css")).read_text())
    assert set(EMBLEMS) <= set(drawings)
    assert set(Colour) == set(shades)


def test_no_two_alliances_and_no_two_of_a_dozen_towns_are_alike(table):
    for number in range(10):
        table.post("communities/", name=f"Town {number}")
    table.post("alliances/", name="The Drowned")
    everyone = table.list("communities/")
    assert len({each["emblem"] for each in everyone}) == 25
    assert {each["colour"] for each in everyone if each["key"]} == set(Colour)
    assert len({each["colour"] for each in everyone if not each["key"]}) >= 10


def test_a_default_does_not_betray_a_hidden_community(table):
    usual = table.post("communities/", name="Weir")
    twin = Table()
    twin.post("communities/", name="Vault", hidden=True, colour=usual["colour"])
    twin.post("communities/", name="Pit", hidden=True, emblem=usual["emblem"])
    assert look(twin.post("communities/", name="Weir")) == look(usual)


def test_a_choice_outlasts_a_renaming_and_a_form_that_leaves_it_out(table):
    path = f"communities/{table.haven}/"
    table.patch(path, colour="violet", emblem="paw")
    table.submit(f"{path}edit/", {"name": "New Haven"})
    assert (table.get(path)["name"], *look(table.get(path))) == ("New Haven", "violet", "paw")
    faults = table.faults("communities/", name="Weir", colour="#f00", emblem="menu")
    assert faults.keys() == {"colour", "emblem"}


def test_the_communities_of_an_old_campaign_file_get_their_own(db):
    data = (Path(__file__).parents[1] / "releases/0.1.0/campaign.json").read_bytes()
    communities = Community.objects.filter(campaign=restored(data, user("gm")))
    assert len({each.emblem for each in communities}) == len(communities) > 13
    assert communities.get(key="radioactivists").emblem == "trefoil"


def test_friendship_is_mutual_and_names_no_hidden_friend(table):
    weir = table.new("communities/", name="Weir", friendly_to=[table.haven])
    vault = table.new("communities/", name="Vault", hidden=True, friendly_to=[table.haven])
    assert table.get(f"communities/{table.haven}/")["friendly_to"] == [vault, weir]
    assert table.get(f"communities/{table.haven}/", by="ann")["friendly_to"] == [weir]
    assert "Vault" not in table.page(f"communities/{table.haven}/", by="ann")


def test_a_friend_is_not_an_enemy_too(table):
    both = {"friendly_to": [table.haven], "hostile_to": [table.haven]}
    assert "both" in table.faults("communities/", name="Weir", **both)["friendly_to"]
