from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.core.journal.batches import Batch
from characters.sheets.models import Upload
from characters.sheets.selectors.imports import progress_of_import
from tests.characters.sheets.samples import LOG, LONG, as_csv, as_xlsx


def paste(table, text):
    return table.browser().post(table.url("import/"), {"text": text}, follow=True)


def upload(table, data, **more):
    sent = {"file": SimpleUploadedFile("party.xlsx", data), **more}
    return table.browser().post(table.url("import/"), sent, follow=True)


def press(table, page, action, answers=None):
    sent = {f"answer:{key}": answer for key, answer in (answers or {}).items()}
    sent |= {"upload": page.context["upload"].id, "action": action}
    sent["version"] = page.context["report"].version
    return table.browser().post(table.url("import/preview/"), sent, follow=True)


def test_the_gm_corrects_a_column_answers_a_question_and_imports(table):
    page = paste(table, "Held\tCommunity\tRank\tPoints\nRex\tHaven\tII\t1,200")
    assert "No column holds the characters" in page.text
    page = press(table, page, "update", {"column-A": "character"})
    assert "How much is “1,200” in row 2, column D?" in page.text
    answers = {"column-A": "character", "decimal-mark": "point"}
    page = press(table, page, "update", answers)
    assert "Rank 2 and 1,200" in page.text
    assert table.list("standings/") == []
    press(table, page, "import", answers)
    assert [row["points"] for row in table.list("standings/")] == ["1200.00"]
    assert not Upload.objects.exists()


def test_nothing_is_imported_that_was_not_previewed(table):
    page = paste(table, as_csv(LONG).decode())
    assert (
        "look at the preview once more" in press(table, page, "import", {"column-G": "ignore"}).text
    )
    paste(table, "Name,Kind\nRex,robot")
    assert "already imported, dropped or replaced" in press(table, page, "import").text
    assert table.list("characters/") == []


def test_another_tab_starts_from_its_own_headings(table):
    page = upload(table, as_xlsx(LONG, Awards=LOG))
    page = press(table, page, "update", {"tab": "Awards", "column-A": "ignore"})
    assert "Move the clock to day 12 and import" in page.text


def test_a_refused_upload_says_why_and_keeps_the_paste(table):
    page = upload(table, as_xlsx(LONG), text="Name,Rank")
    assert page.status_code == 400
    assert "but not both" in page.text
    assert "Name,Rank</textarea>" in page.text
    assert "damaged" in upload(table, as_xlsx(LONG)[:999]).text


def test_a_dropped_sheet_is_forgotten(table):
    press(table, paste(table, "Name,Kind\nRex,robot"), "drop")
    assert not Upload.objects.exists()


def test_nothing_is_imported_if_the_campaign_has_moved_on_since_the_preview(table):
    page = paste(table, "Name,Kind\nRex,robot\nZed,robot")
    table.adult()
    assert "The campaign has changed" in press(table, page, "import").text
    assert len(table.list("characters/")) == 1


def test_past_imports_are_listed_with_their_tab_and_rows(table):
    page = press(table, upload(table, as_xlsx(LONG, Awards=LOG)), "import")
    assert "5 rows of the tab “First”" in page.text


def test_an_import_s_progress_can_be_read_while_it_runs(table, monkeypatch):
    table.adult(table.haven)
    page, seen, post = paste(table, "Day,Name,Points\n" + "1,Rex,1\n" * 3), [], Batch.post

    def look_and_post(batch):
        seen.append(progress_of_import(table.viewer()))
        post(batch)

    monkeypatch.setattr(Batch, "post", look_and_post)
    press(table, page, "import")
    assert (seen, progress_of_import(table.viewer())) == ([(3, 3)], None)


def test_an_empty_campaign_s_party_page_offers_the_import(table):
    assert table.url("import/") in table.page()
    assert table.url("import/") not in table.page(by="ann")


def test_the_preview_shows_each_row_as_players_will_read_it(table):
    table.adult(table.haven)
    page = paste(table, "Session,Name,Points,Why\n4,Rex,5,Swept <the> yard")
    assert "<b>Rex</b> with Haven: Swept &lt;the&gt; yard (session 4)" in page.text
