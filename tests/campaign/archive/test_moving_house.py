"""Whole campaigns, out and in again: by page, by API and by command."""

import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client

from campaign.accounts.services import issue_token
from campaign.archive import transfer
from campaign.core.journal import facts as journal
from campaign.core.journal.mistakes import void
from campaign.core.selectors.table import viewer_for
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.installation.demo import play_demo
from campaign.models import Campaign, Event
from campaign.webhooks.models import Delivery, Webhook
from tests.campaign.archive.copies import exported, restored
from tests.support.table import user


def in_words(viewer):
    events = list(journal.events(viewer).order_by(*journal.EVENT_ORDER))
    return [
        (story.state, story.in_brief(), [(ln.character_name, ln.steps) for ln in story.lines])
        for story in stories(viewer, events)
    ]


@pytest.mark.postgres
def test_the_demo_survives_export_restore_and_export_and_can_be_played_on(db):
    gm = play_demo(user("gm"), user("ann")).gm
    data = exported(gm.campaign)
    copy = viewer_for(user("eve"), restored(data, user("eve")).id)

    assert exported(copy.campaign) == data
    assert in_words(copy) == in_words(gm)
    assert in_words(Viewer(copy.campaign)) == in_words(Viewer(gm.campaign))

    close = Event.objects.filter(campaign=copy.campaign, kind="close").earliest("number")
    void(copy, close.id, "Not over yet", dependents=True)
    assert exported(copy.campaign) != data
    assert exported(gm.campaign) == data


def upload(data, by="eve", **headers):
    headers["Authorization"] = f"Bearer {issue_token(user=user(by), name='tests')[1]}"
    file = {} if data is None else {"file": SimpleUploadedFile("ashfall.json", data)}
    return Client().post("/api/v1/campaign-files/", file, headers=headers)


def test_the_api_restores_once_for_one_key_and_tells_no_webhook(table):
    table.award(table.adult(table.haven), table.haven, 3_000)
    secret = table.post("webhooks/", url="https://hooks.example/hush")["secret"]
    data = table.send("GET", "export/").getvalue()
    assert secret.encode() not in data
    assert b"hush" not in data

    first, again = (upload(data, **{"Idempotency-Key": "once"}) for _ in range(2))
    assert (first.status_code, first.json()) == (201, again.json())
    [standing] = table.list(f"/api/v1/campaigns/{first.json()['id']}/standings/", by="eve")
    assert (standing["rank"], standing["points"]) == (2, "0.00")
    assert (Campaign.objects.count(), Webhook.objects.count(), Delivery.objects.count()) == (
        2,
        1,
        0,
    )


@pytest.mark.parametrize(
    ("data", "code"),
    [(None, "required"), (b"Name,Rank", "not_a_campaign_file"), (b"{" + b"[]" * 9, "too_large")],
)
def test_the_api_names_the_field_and_the_fault(db, monkeypatch, data, code):
    monkeypatch.setattr(transfer, "MOST_CONTAINERS", 9)
    answer = upload(data)
    [error] = answer.json()["errors"]
    assert (answer.status_code, error["attr"], error["code"]) == (400, "file", code)


def test_an_unchanged_campaign_is_not_sent_again(table):
    etag = {"If-None-Match": table.send("GET", "export/")["ETag"]}
    assert table.send("GET", "export/", headers=etag).status_code == 304
    table.clock(2)
    assert table.send("GET", "export/", headers=etag).status_code == 200


def test_the_pages_download_a_file_and_say_what_is_wrong_with_one(table):
    download = table.browser().get(table.url("export/file/"))
    assert download["Content-Disposition"] == 'attachment; filename="ashfall-day-1.json"'
    cut_short = SimpleUploadedFile("ashfall.json", download.getvalue()[:-100])
    answer = table.browser().post("/restore/", {"file": cut_short})
    assert answer.status_code == 400
    assert "breaks off" in answer.text


def renown(*arguments):
    call_command(*map(str, arguments), stdout=(said := io.StringIO()))
    return said.getvalue()


def test_the_commands_export_and_import(table, tmp_path):
    renown("export", table.id, file := tmp_path / "ashfall.json")
    assert "Nothing was stored" in renown("import", file, "--as", "ann", "--dry-run")
    assert Campaign.objects.count() == 1
    [copy] = re.findall(r"id is (\w+)", renown("import", file, "--as", "ann"))
    assert exported(viewer_for(user("ann"), copy).campaign) == file.read_bytes()


def test_a_command_says_what_is_missing(table, tmp_path):
    with pytest.raises(CommandError, match="No campaign has the id nope"):
        renown("export", "nope", tmp_path / "ashfall.json")
    with pytest.raises(CommandError, match="There is no folder"):
        renown("export", table.id, tmp_path / "nowhere" / "ashfall.json")
    with pytest.raises(CommandError, match="No such file"):
        renown("import", tmp_path / "ashfall.json", "--as", "ann")
