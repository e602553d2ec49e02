import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.rules.refusals import Invalid
from characters.sheets.rules.cells import letter, tidy
from tests.characters.sheets.samples import (
    FORMS,
    LOG,
    LONG,
    WIDE,
    as_csv,
    as_ods,
    as_xlsx,
    places,
    read,
    still_open,
)


def party(reading):
    return {
        listed.name.text.lower(): (
            listed.kind,
            listed.charisma,
            listed.member_of and listed.member_of.text.lower(),
            listed.adult,
            {held.community.key: (held.rank, held.points) for held in listed.balances.values()},
        )
        for listed in reading.roster
    }


def roles(reading):
    return [column.role for column in reading.columns]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rows", [LONG, WIDE], ids=["long", "wide"])
def test_a_roster_says_the_same_however_it_is_saved(rows, form):
    reading, findings = read(FORMS[form](rows))
    assert findings.settled
    assert party(reading) == {
        "inés gómez": (
            "pure_strain_human",
            12,
            "restorationists",
            True,
            {"restorationists": (3, 862_500), "haven": (2, 21_250)},
        ),
        'tobin "two-hats", jr.': ("humanoid", 9, "haven", True, {"haven": (4, 120_000)}),
        "krell": ("mutated_animal", 7, None, True, {"haven": (1, 295_000)}),
        "pike": ("humanoid", 14, "haven", False, {"haven": (0, 40_000)}),
    }


@pytest.mark.parametrize("form", FORMS)
def test_so_does_an_award_log(form):
    reading, findings = read(FORMS[form](LOG))
    assert findings.settled
    assert [
        f"{a.when.day} {a.character.text} {a.community.text} {a.points} {a.reason}".lower()
        for a in reading.log
    ] == [
        "3 krell haven 7500 drove off the workers",
        "3 inés gómez haven 7500 drove off the workers",
        "9 inés gómez restorationists 400000 a rifle, with its manual",
        "12 pike haven -5000 =raided the granary",
    ]


def test_a_wide_log_has_a_column_for_each_community():
    reading, _ = read("Day,PC,Haven,SP (Healers)\n4,Krell,10,20\n5,Pike,,30", ["Haven", "Healers"])
    assert [(a.when.day, a.community.text, a.points) for a in reading.log] == [
        (4, "Haven", 1_000),
        (4, "Healers", 2_000),
        (5, "Healers", 3_000),
    ]


def test_communities_may_be_named_above_their_rank_and_points():
    reading, _ = read(",Haven,,Healers,\nName,Rank,Points,Rank,Points\nKrell,2,5,3,6")
    assert party(reading)["krell"][-1] == {"haven": (2, 500), "healers": (3, 600)}


def test_a_table_pasted_from_a_chat_is_read():
    reading, findings = read("```\n| Day | Who | Points |\n|---|---|--:|\n| 2 | Krell | 5 |\n```")
    assert findings.settled
    assert [(a.when.day, a.character.text, a.points) for a in reading.log] == [(2, "Krell", 500)]


def test_hit_points_and_totals_name_no_community():
    reading, _ = read("Name,Hit Points,Rank,SP,Total Points,Points to next rank\nKrell,1,2,3,4,5")
    assert roles(reading) == ["character", "ignore", "rank", "points", "ignore", "ignore"]


def test_the_better_synonym_wins():
    reading, _ = read("Name,Character,Date,Day,Points\nAna,Krell,2024-05-01,3,10")
    assert roles(reading) == ["ignore", "character", "date", "day", "points"]


def test_the_gm_corrects_the_match():
    sheet = "Tag;Held;Ruhm\n3;Krell;75"
    assert "No column holds the characters' names" in read(sheet)[1].problems[0].detail
    reading, findings = read(sheet, column_A="day", column_B="character", column_C="points")
    assert findings.settled
    assert [(a.when.day, a.character.text, a.points) for a in reading.log] == [(3, "Krell", 7_500)]


def test_an_answer_that_is_not_on_offer_is_a_problem():
    [problem] = read(as_csv(LOG), layout="ledger")[1].problems
    assert problem.detail == "“ledger” does not answer layout. Use one of: roster, log."


def test_two_columns_of_points_are_not_chosen_between():
    sheet = "Day,Name,Points,Points\n1,Krell,5,6"
    assert still_open(read(sheet)[1]) == ["column-C", "column-D"]
    assert places(read(sheet, column_C="points", column_D="points")[1].problems) == [(None, "D")]


def test_names_and_points_alone_could_be_balances_or_awards():
    sheet = "Character,Community,Points\nKrell,Haven,75"
    assert [question.key for question in read(sheet)[1].open_questions] == ["layout"]
    assert len(read(sheet, layout="log")[0].log) == 1


def test_the_first_tab_with_a_header_is_read_unless_the_gm_picks_another():
    book = as_xlsx([["House rules"]], Party=LONG, Awards=LOG)
    assert len(read(book)[0].roster) == 4
    assert len(read(book, tab="Awards")[0].log) == 4


def test_with_no_column_of_memberships_a_lone_community_is_home():
    reading, _ = read("Name,Community,Rank\nKrell,Haven,2\nPike,Haven,1\nPike,Healers,1")
    assert [listed[2] for listed in party(reading).values()] == ["haven", None]


@pytest.mark.parametrize("save", [as_csv, as_xlsx, as_ods])
def test_every_problem_is_given_by_the_row_and_column_that_the_gm_sees(save):
    rows = [["Our party"], [], LONG[0], [], ["Krell", "badger", "high", "", "Haven", "IIII", -1]]
    rows += [["", "humanoid", 9, "", "Haven", 1, 0], ["Pike", "humanoid", 9, "", "", 2, 10]]
    assert set(places(read(save(rows))[1].problems)) == {
        (5, "B"), (5, "C"), (5, "F"), (5, "G"), (6, "A"), (7, None)
    }  # fmt: skip


@pytest.mark.parametrize("second", ["krell,robot,Healers,1", "Krell,humanoid,Haven,3"])
def test_two_characters_of_one_name_are_not_merged(second):
    [problem] = read(f"Name,Kind,Community,Rank\nKrell,humanoid,Haven,2\n{second}")[1].problems
    assert problem.row == 3
    assert "Is this the Krell of row 2?" in problem.detail


def test_a_thousands_comma_outside_quotes_is_not_read_as_one_point():
    reading, findings = read("Day,Character,Points\n1,Krell,1,200")
    assert (reading.log, places(findings.problems)) == ([], [(2, "D")])


@pytest.mark.parametrize("totals", ["Total,,15,", ",TOTAL:,15,", ",,15,Sum", ",,15,"])
def test_a_totals_row_is_left_out_and_said_to_be(totals):
    reading, findings = read(f"Day,Name,Points,Why\n1,Krell,5,\n1,Pike,10,Total\n{totals}")
    assert [award.points for award in reading.log] == [500, 1_000]
    assert (findings.settled, places(findings.notes)) == (True, [(4, None)])


def test_columns_are_lettered_as_in_a_spreadsheet():
    assert [letter(index) for index in (0, 25, 26, 199)] == ["A", "Z", "AA", "GR"]


NAMES = st.text("abéñß山 ,;|\t\n\"'=", min_size=1, max_size=12).map(lambda name: f"K{name}")
SCRAPS = st.sampled_from([*LONG[0], *WIDE[0], *LOG[0], "", "Total", "1,200", "IV", "-", "Krell"])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.tuples(st.integers(1, 999), NAMES, st.integers(-999, 10**9)), min_size=1, max_size=5
    ),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8-sig", "utf-16"]),
)
def test_any_log_is_read_back(awards, separator, encoding):
    rows = [["Day", "Character", "Points"], *awards]
    reading, _ = read(as_csv(rows, separator=separator, encoding=encoding))
    awards.sort(key=lambda award: award[0])
    assert [(a.when.day, a.character.text.replace(" ", ""), a.points) for a in reading.log] == [
        (day, tidy(name).replace(" ", ""), points * 100) for day, name, points in awards
    ]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.binary(max_size=60) | st.lists(st.lists(SCRAPS | NAMES)).map(as_csv))
def test_any_file_is_read_or_the_gm_is_told_why_not(data):
    try:
        reading, findings = read(data)
    except Invalid:
        return
    assert reading.roster or reading.log or not findings.settled
