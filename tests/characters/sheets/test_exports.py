import csv
from io import BytesIO, StringIO
from itertools import chain

import pytest
from openpyxl import load_workbook

from characters.models import Character
from tests.characters.sheets.samples import LONG, read
from tests.support.table import Table, foes
from tests.support.words import says


def fetch(table, path, by="gm"):
    answer = table.send("GET", f"spreadsheets/{path}", by=by, headers={"Accept": "text/csv"})
    assert answer.status_code == 200
    return answer.content


def rows(table, path, by="gm"):
    return list(csv.DictReader(StringIO(fetch(table, path, by).decode("utf-8-sig"))))


def pick(found, *columns):
    return [tuple(row[column] for column in columns) for row in found]


@pytest.fixture
def seekers(table):
    return table.alliance["seekers"]


@pytest.fixture
def mara(table, seekers):
    return table.adult(
        seekers, name="Mara", player="ann", secret=True, cover=table.haven, notes="Spy"
    )


def test_a_ledger_is_oldest_first_with_void_points_apart(table):
    rex = table.adult(table.haven)
    table.award(table.adult(name="Zed"), table.haven, 1)
    table.award(rex, table.haven, 3050.5)
    table.void(table.award(rex, table.haven, 400))
    table.award(rex, table.haven, -50)
    found = rows(table, f"ledgers/csv/?character={rex}")
    assert pick(found, "Points", "Rank after", "Points after", "Voided", "Why voided") == [
        ("3050.50", "2", "50.50", "", ""),
        ("", "", "", "400.00", "A slip"),
        ("-50.00", "2", "0.50", "", ""),
    ]


@pytest.mark.parametrize("which", ["standings", "ledgers"])
def test_a_spreadsheet_holds_only_what_its_viewer_may_see(table, mara, seekers, which):
    table.award(mara, seekers, 77)
    table.award(mara, table.haven, 5)
    assert ("Seekers", "77.00") in pick(rows(table, f"{which}/csv/", "ann"), "Community", "Points")
    assert pick(rows(table, f"{which}/csv/", "bob"), "Community", "Points") == [("Haven", "5.00")]
    assert b"Seekers" not in fetch(table, f"{which}/csv/", "bob")


def test_a_name_that_begins_with_an_equals_sign_stays_text(table):
    table.award(table.adult(name="=1+1"), table.haven, 12.5, reason="@home\x07")
    assert pick(rows(table, "ledgers/csv/"), "Character", "Reason") == [("'=1+1", "'@home\x07")]
    tab = load_workbook(BytesIO(fetch(table, "ledgers/xlsx/"))).active
    assert [(tab[at].value, tab[at].data_type) for at in ("B2", "D2", "E2")] == [
        ("=1+1", "s"), (12.5, "n"), ("@home", "s")
    ]  # fmt: skip


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("text", ["x;=1+1;", 'x;"=1+1";', "x\t@A1", "x\n=1+1", "x; -1+1"])
def test_text_stays_text_under_any_separator(table, text, separator):
    table.award(table.adult(), table.haven, 5, reason=text)
    saved = fetch(table, "ledgers/csv/")
    cells = chain(*csv.reader(StringIO(saved.decode("utf-8-sig")), delimiter=separator))
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []
    assert read(saved)[0].log[0].reason == " ".join(text.split())


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_the_standings_can_be_imported_into_another_campaign(table, send, ending):
    old = Table()
    old.post("imports/", text="\n".join("\t".join(map(str, row)) for row in LONG))
    old.adult(old.alliance["seekers"], rank=3, name="=Mara", secret=True, cover=old.haven)
    vault = old.new("communities/", name="The Vault", hidden=True)
    old.patch(f"communities/{old.alliance['healers']}/", hidden=True)
    spy = old.adult(vault, rank=2, name="Spy")
    old.award(spy, old.alliance["healers"], 5)
    old.post("fates/", character=spy, state="dead")
    Character.objects.filter(id=old.adult(name="Drifter")).update(hidden=True)
    old.new("characters/", name="Waif", kind="humanoid")
    send(fetch(old, f"standings/{ending}/"))
    assert rows(table, "standings/csv/", "bob") == rows(old, "standings/csv/", "bob")
    carried = pick(rows(table, "standings/csv/"), "Character", "State", "Hidden community")
    assert {("Spy", "dead", "yes"), ("Drifter", "active", ""), ("Waif", "active", "")} < {*carried}
    assert rows(table, "standings/csv/") == rows(old, "standings/csv/")


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_gms_own_alliance_stays_cryptic_in_another_campaign(table, send, ending):
    old = Table()
    moth = old.new("alliances/", name="The Moth")
    old.adult(moth, rank=3, name="Mara", secret=True, cover=old.haven)
    old.award(old.adult(old.haven, name="Rex"), moth, 5)
    send(fetch(old, f"standings/{ending}/"))
    assert rows(table, "standings/csv/") == rows(old, "standings/csv/")
    assert "Moth" not in fetch(table, "standings/csv/", "bob").decode()
    [new] = [each for each in table.list("communities/") if each["name"] == "The Moth"]
    assert table.get(f"alliances/{new['id']}/")["perks"] == []


def test_an_ordinary_namesake_of_a_cryptic_alliance_does_not_publish_its_standings(table, send):
    old = Table()
    old.award(old.adult(old.haven), old.new("alliances/", name="The Moth"), 5)
    table.post("communities/", name="The Moth")
    send(fetch(old, "standings/csv/"))
    assert "Moth" not in fetch(table, "standings/csv/", "bob").decode()


def test_a_printed_sheet_keeps_what_is_private_for_its_player(table, mara):
    own, other = (table.page(f"characters/{mara}/sheet/", by) for by in ("ann", "bob"))
    for private in ("Seekers", "Spy", "Shopping"):
        assert private in own
        assert not says(other, private)


def test_a_recap_as_markdown_tells_no_secret_even_to_the_gm(table, mara):
    adventure = table.new("adventures/", name="The *long* road", patron=table.haven)
    fight = {"participants": [mara], "foes": [foes(1, 310)], "summary": "[Ambush](x) @everyone"}
    table.post("combats/", adventure=adventure, **fight)
    table.call("GET", f"adventures/{adventure}/recap/", 404)
    table.post(f"adventures/{adventure}/close/")
    assert table.get(f"adventures/{adventure}/recap/")["markdown"].split("\n\n") == [
        r"# The \*long\* road",
        "For Haven. Closed on day 1.",
        "## New ranks",
        "- Mara is Rank 2 with Haven",
        "## Deeds",
        r"- Day 1: \[Ambush\](x) \@everyone (+3,100)",
        "## What each earned",
        "- Mara: +3,100 with Haven\n",
    ]
