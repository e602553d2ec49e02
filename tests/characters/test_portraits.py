from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import ExifTags, Image

from campaign.accounts.services import issue_token
from characters.portraits.models import Portrait
from tests.campaign.archive.copies import exported, restored
from tests.support.table import user


def encoded(image, format="PNG", **options):
    image.save(data := BytesIO(), format, **options)
    return data.getvalue()


def plain(colour="red"):
    return encoded(Image.new("RGB", (40, 30), colour))


def upload(table, character, data, by="gm"):
    return Client().post(
        f"/api/v1/campaigns/{table.id}/characters/{character}/portrait/",
        {"file": SimpleUploadedFile("me.png", data)},
        headers={"Authorization": f"Bearer {issue_token(user=user(by), name='t')[1]}"},
    )


def fetch(table, character, by="gm"):
    path = f"characters/{character}/portrait/"
    return table.send("GET", path, by=by, headers={"Accept": "image/webp"})


@pytest.fixture
def mara(table):
    return table.adult(table.haven, name="Mara d'Arc", player="ann")


def test_a_photo_is_turned_upright_cut_square_and_stripped(table, mara):
    photo = Image.new("RGB", (800, 600), "black")
    photo.paste("white", (0, 0, 400, 600))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # its left side is its top
    exif[ExifTags.Base.Artist] = "Ann Smith"
    assert upload(table, mara, encoded(photo, "JPEG", exif=exif), by="ann").status_code == 204
    served = fetch(table, mara, by="bob").content
    image = Image.open(BytesIO(served))
    assert (image.format, image.size, dict(image.getexif())) == ("WEBP", (320, 320), {})
    assert b"Smith" not in served
    grey = image.convert("L")
    assert grey.getpixel((300, 10)) > 240
    assert grey.getpixel((20, 310)) < 15


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a whole JPEG"),
        (lambda: plain()[:60], "not a whole JPEG"),
        (lambda: plain() + bytes(10 * 2**20), "at most 10 MB"),
        (lambda: encoded(Image.new("1", (4_000, 2_501))), "million pixels"),
        (lambda: encoded(Image.new("L", (10_000, 5_001)), "JPEG"), "million pixels"),
    ],
)
def test_what_is_refused_leaves_the_old_portrait(table, mara, make, cause):
    upload(table, mara, plain())
    before = fetch(table, mara).content
    [error] = upload(table, mara, make()).json()["errors"]
    assert (error["attr"], cause in error["detail"]) == ("file", True)
    assert fetch(table, mara).content == before


def test_only_their_player_or_a_gm_changes_it(table, mara):
    assert upload(table, mara, plain(), by="bob").status_code == 403
    table.call("DELETE", f"characters/{mara}/portrait/", 403, by="bob")


def test_a_hidden_characters_portrait_is_as_missing_as_they_are(table):
    villain = table.adult(npc=True, hidden=True)
    upload(table, villain, plain())
    image = table.url(f"characters/{villain}/portrait/image/")
    assert [fetch(table, villain, by).status_code for by in ("gm", "ann")] == [200, 404]
    assert [table.browser(by).get(image).status_code for by in ("gm", "ann")] == [200, 404]


def test_a_player_replaces_initials_with_a_picture_twice_and_goes_back(table, mara):
    form, pages = table.url(f"characters/{mara}/portrait/"), []
    files = [{"file": SimpleUploadedFile("a.png", plain(each))} for each in ("red", "blue")]
    for sent in [*files, {"remove": ""}]:
        assert table.browser("ann").post(form, sent).status_code == 302
        pages.append(table.page(f"characters/{mara}/portrait/", by="ann"))
    red, blue = (page.split("image/?v=")[1][:12] for page in pages[:2])
    assert red != blue
    assert ">MD</span>" in pages[2]


def test_it_travels_in_a_campaign_file_and_goes_with_a_deleted_character(table, mara):
    upload(table, mara, plain())
    copy = restored(exported(table.campaign), user("gm"))
    assert bytes(Portrait.objects.get(campaign=copy).image) == fetch(table, mara).content
    table.call("DELETE", f"characters/{mara}/", 204)
    assert not Portrait.objects.filter(campaign=table.id).exists()
