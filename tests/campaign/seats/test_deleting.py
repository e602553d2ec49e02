from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from campaign.installation.demo import play_demo
from campaign.models import Campaign, KeptAnswer, Record
from campaign.seats.services.deleting import purge
from campaign.table.services.campaigns import delete_campaign
from tests.support.table import user

pytestmark = pytest.mark.postgres  # a purge must get past the triggers


def deleted_days_ago(campaign_id, days):
    Campaign.objects.filter(id=campaign_id).update(deleted_at=timezone.now() - timedelta(days))


def rows_of(campaign_id):
    tables = [model for model in apps.get_models() if issubclass(model, Record)]
    return sum(model.objects.filter(campaign=campaign_id).count() for model in tables)


def test_only_the_owner_deletes_and_must_type_the_name(table):
    table.patch(f"seats/{table.viewer('ann').seat.id}/", role="gm")
    table.call("DELETE", "", 403, by="ann")
    assert table.browser("ann").get(table.url("delete/")).status_code == 403

    assert table.submit("delete/", {"name": "Ash"}).status_code == 400
    table.get("")
    assert table.submit("delete/", {"name": "ashfall"}).url == "/campaigns/"
    table.call("GET", "", 404)


def test_a_deleted_campaign_is_gone_for_everyone_until_its_owner_brings_it_back(table):
    hero = table.adult(table.haven)
    table.award(hero, table.haven, 500)
    links = [table.post("invites/", role="player"), table.call("POST", "party-link/", 200)]
    table.call("DELETE", "", 204)

    assert table.list("/api/v1/campaigns/", by="ann") == []
    assert [table.browser(None).get(link["url"]).status_code for link in links] == [404, 404]
    bring_back = f"/api/v1/deleted-campaigns/{table.id}/bring-back/"
    table.call("POST", bring_back, 404, by="ann")

    deleted_days_ago(table.id, 29.9)
    purge()
    assert [each["id"] for each in table.list("/api/v1/deleted-campaigns/")] == [table.id]
    table.call("POST", bring_back, 200)
    assert table.standing(hero, table.haven, by="ann") == (1, "500.00")


def test_the_home_page_brings_it_back_for_thirty_days(table):
    delete_campaign(table.viewer())
    assert "Bring back" in table.page("/campaigns/")
    assert table.browser().post(f"/deleted/{table.id}/bring-back/").url == table.url()

    deleted_days_ago(table.id, 30.1)
    assert "Bring back" not in table.page("/campaigns/")
    assert table.browser().post(f"/deleted/{table.id}/bring-back/").status_code == 404


def test_a_purge_takes_every_row_of_the_demo_and_none_of_its_neighbour(table):
    table.award(table.adult(table.haven), table.haven, 500)
    neighbour = rows_of(table.id)
    demo = play_demo(user("gm"), user("ann")).gm.campaign.id
    deleted_days_ago(demo, 30.1)
    purge()
    assert [each.id for each in Campaign.objects.all()] == [table.id]
    assert (rows_of(demo), rows_of(table.id)) == (0, neighbour)


def test_an_idempotency_key_is_kept_for_thirty_days(table):
    table.call("POST", "communities/", 201, {"name": "Cambol"}, headers={"Idempotency-Key": "k"})
    for days, kept in ((29, 1), (31, 0)):
        KeptAnswer.objects.update(created_at=timezone.now() - timedelta(days))
        purge()
        assert KeptAnswer.objects.count() == kept
