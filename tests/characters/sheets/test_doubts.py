"""Where a sheet could mean two things, the GM is asked or told."""

import pytest

from tests.characters.sheets.samples import places, read, still_open

PARTY, PLACES = ["Juno", "Odo", "Wren"], ["Cambol", "Healers"]


def kept(*lines, **answers):
    return read("\n".join(lines), PLACES, PARTY, **answers)


def points(reading):
    return [award.points // 100 for award in reading.log]


def dated(*dates, **answers):
    rows = (f'"{date}",Juno,{place}' for place, date in enumerate(dates, 1))
    return kept("Date,Name,Points", *rows, **answers)


@pytest.mark.parametrize(
    "dates",
    [
        ("2026-03-15", "2026-01-03", "2026-03-01"),
        ("15 March 2026", "3rd Jan 2026", "Sunday, March 1, 2026"),
        ("15/03/2026", "03/01/2026", "01/03/2026"),
        ("3/15/26", "1/3/26", "3/1/26"),
        ("15.3.2026", "3.1.2026", "1.3.2026"),
        ("2026-03-01T21:00:00Z", "2026-03-01 09:00", "2026/03/01 7:30:15 PM"),
        ("15-Mar", "3-Jan", "1-Mar"),
        ("46096", "46025", "46082"),
        ("20260315", "20260103", "20260301"),
    ],
)
def test_dates_give_the_order_and_are_no_game_days(dates):
    reading, findings = dated(*dates)
    assert findings.settled
    assert points(reading) == [2, 3, 1]
    assert {award.when.day for award in reading.log} == {None}


def test_day_and_month_are_asked_about_only_where_they_set_the_order():
    assert dated("01/03/2026", "08/03/2026")[1].settled
    dates = ("02/03/2026", "01/04/2026")
    assert still_open(dated(*dates)[1]) == ["date-order"]
    assert points(dated(*dates, date_order="day-first")[0]) == [1, 2]
    assert points(dated(*dates, date_order="month-first")[0]) == [2, 1]


@pytest.mark.parametrize("dates", [("20 Dec", "3 Jan"), ("8 May 2026", "Spring", "1 May 2026")])
def test_dates_that_cannot_be_compared_keep_the_sheet_s_order(dates):
    reading, findings = dated(*dates)
    assert points(reading) == sorted(points(reading))
    assert places(findings.notes) == [(None, "A")]


def test_a_game_night_and_a_date_are_kept_in_the_reason():
    reading, _ = kept("Session,Played,Name,SP,Why", "10,1/2/26,Odo,5,Late", "S9,1/2/26,Odo,5,Early")
    assert [award.when.added_to(award.reason) for award in reading.log] == [
        "Early (session 9, 1/2/26)",
        "Late (session 10, 1/2/26)",
    ]


def test_a_running_total_that_disagrees_is_pointed_out_once():
    rows = ["1,Juno,50,50", "2,Juno,50,110", "3,Juno,50,150", "4,Juno,50,200"]
    reading, findings = kept("Day,Name,Change,Total", *rows)
    assert points(reading) == [50] * 4
    [note] = findings.notes
    assert str(note).startswith(
        "Row 3, column D: The running total is 110, but the rows come to 100"
    )


def test_a_running_total_may_pay_for_a_rank_and_stop_at_nought():
    rows = ["1,Juno,2900,2900", "2,Juno,150,50", "3,Juno,-80,0", "4,Juno,10,10"]
    reading, findings = kept("Day,Name,XP,SP", *rows)
    assert (points(reading), findings.notes) == ([2900, 150, -80, 10], [])


@pytest.mark.parametrize("heading", ["Total", "Status points"])
def test_a_log_of_totals_alone_is_not_taken_for_awards(heading):
    sheet = (f"Day,Name,{heading}", "1,Juno,50", "2,Juno,90", "3,Juno,200")
    assert still_open(kept(*sheet)[1]) == ["column-C"]
    assert points(kept(*sheet, column_C="total")[0]) == [50, 40, 110]


@pytest.mark.parametrize(
    ("sheet", "asked"),
    [
        (("Day,Name,Points,Bonus", "1,Juno,50,5", "2,Juno,20,7"), ["column-C", "column-D"]),
        (("Name,Community,Rank,Total points", "Juno,Cambol,3,9000"), ["column-D"]),
        (("Name,Community,Rank,Points last time", "Juno,Cambol,3,90"), ["column-D"]),
        (("Name,Community,Rank,Kudos", "Juno,Cambol,3,90"), ["column-D"]),
        (("Day,Name,Gained,Oops", "1,Juno,5,0", "2,Juno,0,7"), ["column-D"]),
        (("Day,Name,Cambol SP,Oasis SP", "1,Juno,5,6"), ["column-D"]),
        (("Day,Name,SP,Why", "1,Juno,5,A", "1,Odo,6,B", "1,Juno,5,Total"), ["bare-points"]),
        (("Day,Name,Cambol,Oasis", "1,Juno,5,6"), ["column-D"]),
        (("Day,Name,Ort,Points", "1,Juno,Oasis,6"), ["column-C"]),
        (("Name,Community,Points,Notes", "Juno,Cambol,5,Tall"), ["layout"]),
        (("Day,Name,Points,Why", "1,Juno,5,Watch", ",,7,", "2,Odo,1,Watch"), ["bare-points"]),
        (("Day,Name,Points,Why", "1,Juno,5,Watch", ",Odo,,"), ["blank-points"]),
        (("Day,Name,Points", '1,"Juno, Zed",5'), ["names-juno, zed", "character-juno, zed"]),
        (("Day,Community,Juno,Oddo", "1,Cambol,5,6"), ["character-oddo"]),
    ],
)
def test_too_little_evidence_is_a_question(sheet, asked):
    assert still_open(kept(*sheet)[1]) == asked


def test_the_answers_about_bare_rows_are_followed():
    sheet = ("Day,Name,Points,Why", "1,Juno,5,Watch", ",,7,", ",Odo,,")
    assert points(kept(*sheet, blank_points="above", bare_points="awards")[0]) == [5, 7, 7]
    assert points(kept(*sheet, blank_points="none", bare_points="totals")[0]) == [5]


def test_a_blank_community_is_the_one_above_unless_the_gm_says_not():
    sheet = ("Day,Name,Community,Points", "1,Juno,Healers,5", "1,Odo,,5")
    reading, findings = kept(*sheet)
    assert (reading.log[1].community.text, places(findings.notes)) == ("Healers", [(None, "C")])
    assert kept(*sheet, blanks="nothing")[0].log[1].community is None


def test_a_reason_is_not_carried_into_another_day():
    reading, _ = kept("Day,Name,Points,Why", "1,Juno,5,Watch", "1,Odo,5,", "2,Wren,-5,")
    assert [award.reason for award in reading.log] == ["Watch", "Watch", ""]


def test_a_ditto_mark_in_the_first_row_is_a_problem():
    assert (2, "B") in places(kept("Day,Name,Points", "1,〃,5")[1].problems)


@pytest.mark.parametrize(
    ("headings", "answers", "told"),
    [
        ("Reason,Notes", {}, ("One", "Two")),
        ("Comments,Deed", {}, ("Two", "One")),
        ("GM notes,Player", {}, ("", "One")),
        ("Secret reason,HP", {}, ("", "One")),
        ("Notes,Player", {}, ("One", "")),
        ("Notes,Player", {"column_D": "gm_note"}, ("", "One")),
    ],
)
def test_notes_may_be_the_gm_s(headings, answers, told):
    [award] = kept(f"Day,Name,Points,{headings}", "1,Juno,5,One,Two", **answers)[0].log
    assert (award.reason, award.gm_note) == told


def test_names_that_are_alike_within_one_sheet_are_asked_about():
    sheet = (
        "Name,Community,Rank\nMira Vos,Oasis,1\nMira Voss,Oass,2\nMira Voss,Ford,1\n"
        "Guard 1,Oasis,1\nGuard 2,Oasis,1"
    )
    _, findings = read(sheet)
    assert still_open(findings) == ["character-mira vos", "community-oass"]
    assert list(findings.questions["community-oass"].options) == ["oasis", "new"]
    reading, findings = read(sheet, **{"character-mira vos": "mira voss", "community-oass": "new"})
    assert [len(listed.balances) for listed in reading.roster] == [3, 1, 1]
    assert reading.characters["mira vos"].text == "Mira Voss"


def test_a_name_with_a_comma_is_one_character():
    reading, _ = read('Day,Name,SP\n1,"Odo, Jr.",5\n1,"Odo, Jr., Juno",5', (), ["Odo, Jr.", "Juno"])
    assert [reading.characters[a.character.key] for a in reading.log] == ["ODO, JR."] * 2 + ["JUNO"]


def test_in_an_empty_campaign_the_party_is_those_whom_the_sheet_names():
    reading, _ = read("Day,Name,SP\n1,Party,5\n2,Juno,1\n2,Odo,1")
    assert [award.character.text for award in reading.log] == ["Juno", "Odo", "Juno", "Odo"]
    assert places(read("Day,Name,SP\n1,Party,5")[1].problems) == [(2, "B")]


def test_blanks_between_bars_are_not_taken_for_markdown():
    reading, _ = kept("Day|Name|Points|Why", "1|Juno|5|Watch", "|Odo|6|")
    assert [(each.character.text, each.reason) for each in reading.log] == [
        ("Juno", "Watch"),
        ("Odo", "Watch"),
    ]
