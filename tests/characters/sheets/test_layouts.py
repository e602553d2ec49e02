"""One story, as unlike GMs would keep it."""

from collections import Counter

import pytest

from tests.characters.sheets.samples import read, still_open

PARTY, PLACES = ["Juno", "Odo", "Wren Ash"], ["Cambol", "Healers", "Ranks of the Fit"]
STORY = {
    ("JUNO", "CAMBOL"): 100,
    ("ODO", "CAMBOL"): 100,
    ("WREN ASH", "CAMBOL"): 45,
    ("JUNO", "HEALERS"): 300,
}

LOGS = {
    "blanks under a game night": """
        Game night,What happened,Town,PC,Status earned
        1,Mended the well,Cambol,Juno,+60
        ,,,Odo,+60
        ,,,Wren Ash,+60
        2,Night watch,,Juno,+40
        ,,,Odo,+40
        ,Broke a truce,,Wren Ash,−15
        3,Found serum,Healers,Juno,+300""",
    "blanks under a character": """
        Hero;Standing with;For;Pts
        Juno;Cambol;Mended the well;60 pts
        ;;Night watch;40 pts
        ;Healers;Found serum;300 pts
        Odo;Cambol;Mended the well;60 pts
        ;;Night watch;40 pts
        Wren Ash;;Mended the well;60 pts
        ;;Broke a truce;(15 pts)""",
    "bare ditto marks": """
        Day,Name,Faction,SP,Deed
        D2,Juno,Cambol,60,Mended the well
        ",Odo,",","
        ",Wren Ash,",","
        D9,",",-15,Broke a truce
        ",Juno,",40,Night watch
        ",Odo,",40,"
        D16,Juno,Healers,300,Found serum""",
    "dittos in words": """
        When\tWho\tWith\tAward\tWhy
        2\tJuno\tCambol\t60\tMended the well
        ditto\tOdo\t〃\t60\tsame
        ''\tWren Ash\t^\t60\t”
        9\tJuno & Odo\tas above\t40\tNight watch
        9\tWren Ash\tDitto\t-15\tBroke a truce
        16\tJuno\tHealers\t300\tFound serum""",
    "plus and minus": """
        Name,Group,+,-,Details
        Party,Cambol,60,0,Mended the well
        Juno / Odo,Cambol,40,-,Night watch
        Wren Ash,Cambol,0,-15,Broke a truce
        Juno,Healers,300,,Found serum""",
    "gains, losses, net and balance": """
        Week,Character,Community,SP earned,SP lost,Net,Balance
        1,Juno,Cambol,60,,60,60
        1,Odo,Cambol,60,,60,60
        1,Wren Ash,Cambol,60,15,45,45
        2,Juno,Cambol,40,,40,100
        2,Odo,Cambol,40,,40,100
        3,Juno,Healers,300,,300,300""",
    "a bank statement": """
        Date,Character,Community,In,Out,Balance
        01/03/2026,Entire group,Cambol,60 S.P.,,
        08/03/2026,Juno,Cambol,40,,100
        08/03/2026,Odo,Cambol,40,,100
        08/03/2026,Wren Ash,Cambol,,15,45
        15/03/2026,Juno,Healers,300,,300""",
    "subtotals of single rows": """
        Character,Community,Points,Reason
        Juno,Cambol,100,Mended the well
        ,Healers,300,Found serum
        ,,400,
        Odo,Cambol,100,Mended the well
        ,,100,
        Wren Ash,Cambol,45,Mended the well
        Wren Ash,Cambol,45,Subtotal
        Juno,,400,Total
        Overall,,545,""",
    "a column that says gain or loss": """
        Day,Character,Community,Type,Amount
        2,Everyone,Cambol,Gain,60
        9,Juno and Odo,Cambol,Gain,40
        9,Wren Ash,Cambol,Loss,15
        16,Juno,Healers,Gain,300""",
    "subtotals by night": """
        Session,Character,Community,Points,Reason
        1,The whole party,Cambol,60,Mended the well
        Session 1 subtotal,,,60,
        2,Juno; Odo,Cambol,40,Total vigilance
        2,Wren Ash,Cambol,-15,Broke a truce
        ,,,25,Sub-total
        3,Juno,Healers,300,Found serum
        TOTAL,,,385,""",
    "subtotals with few words": """
        Character,Community,Points,Reason
        Juno,Cambol,60,Mended the well
        ,,40,Night watch
        ,Cambol total,100,
        ,Healers,300,Found serum
        Total for Juno,,400,
        Odo,Cambol,60,Mended the well
        Odo,Cambol,40,Night watch
        ,,100,
        Wren Ash,Cambol,60,Mended the well
        Wren Ash,Cambol,-15,Broke a truce
        Wren Ash,,45,Total
        Grand Sum,,545,""",
    "characters across, with sums": """
        Date,Deed,Faction,Juno,Odo,Wren Ash,Total
        2026-03-01,Mended the well,Cambol,60,60,60,180
        2026-03-08,Night watch,,40,40,0,80
        ,Broke a truce,,-,-,-15,-15
        2026-03-15,Found serum,Healers,300,,,300
        ,,,400,100,45,545""",
    "characters across, with units": """
        Event,Heard by,Juno XP,XP (Odo),Wren Ash's points,Party
        Mended the well,Cambol,,,,60
        Night watch,Cambol,40,40,,
        Broke a truce,Cambol,,,-15,
        Found serum,Healers,300,,,""",
    "characters across, ticked": """
        Day,Reason,Community,Points each,Juno,Odo,Wren Ash
        2,Mended the well,Cambol,60,x,x,✓
        9,Night watch,Cambol,40,X,yes,
        9,Broke a truce,Cambol,-15,no,,x
        16,Found serum,Healers,300,1,0,0""",
    "characters across, each with a total": """
        ,,Juno,,Odo,,Wren Ash,
        Day,Community,Change,Total,Change,Total,Change,Total
        2,Cambol,60,60,60,60,60,60
        9,Cambol,40,100,40,100,-15,45
        16,Healers,300,300,,,,""",
    "communities across": """
        Day,PC,Cambol gained,Cambol lost,Healers,Ranks of the Fit
        2,All,60,,,
        9,All but Wren,40,,,
        9,Wren Ash,,15,,
        16,Juno,,,300,""",
    "a form's answers": """
        Timestamp,Which character?,Which community?,How many points?,What did they do?
        3/1/2026 19:05:11,Juno + Odo + Wren Ash,Cambol,60,Mended the well
        3/8/2026 20:15:00,Party (except Wren Ash),Cambol,40,Night watch
        3/8/2026 21:40:59,Wren Ash,Cambol,-15,Broke a truce
        3/15/2026 19:00:00,Juno,Healers,300,Found serum""",
    "a total before its change": """
        Day,Character,Community,Points,+/-
        2,Juno,Cambol,60,60
        2,Odo,Cambol,60,60
        2,Wren Ash,Cambol,60,60
        9,Juno,Cambol,100,40
        9,Odo,Cambol,100,40
        9,Wren Ash,Cambol,45,-15
        16,Juno,Healers,300,300""",
    "a total that only its numbers show, newest first": """
        Character,Community,SP,Kudos,Why
        Juno,Healers,300,300,Found serum
        Wren Ash,Cambol,45,-15,Broke a truce
        Odo,Cambol,100,40,Night watch
        Juno,Cambol,100,40,Night watch
        Wren Ash,Cambol,60,60,Mended the well
        Odo,Cambol,60,60,Mended the well
        Juno,Cambol,60,60,Mended the well""",
    "before, change and after": """
        #,Player,Character name,Community name,Old SP,XP,New SP
        1,Al,Juno,Cambol,0,60,60
        2,Bo,Odo,Cambol,0,100,100
        3,Cy,Wren Ash,Cambol,0,45,45
        4,Al,Juno,Cambol,60,40,100
        5,Al,Juno,Healers,0,300,300""",
    "headings in another language": """
        Abend;Held;Ort;Ruhm;Grund
        Session 1;Juno, Odo, Wren Ash;Cambol;60;Brunnen
        Session 2;Juno, Odo;Cambol;40;Wache
        Session 2;Wren Ash;Cambol;-15;Waffenruhe
        Session 3;Juno;Healers;300;Serum""",
    "no header": """
        Day 2,Party,Cambol,60,Mended the well
        Day 9,"Juno, Odo",Cambol,40,Night watch
        Day 9,Wren Ash,Cambol,-15,Broke a truce
        Day 16,Juno,Healers,300,Found serum""",
    "headings between the rows": """
        Character,Points,Reason
        Cambol
        Party,60,Mended the well
        "Juno
        Odo",40,Night watch
        Wren Ash,-15,Broke a truce
        Healers
        Juno,300,Found serum""",
    "a notes app's page": r"""
        Who did what, "more or less".

        ## Session 1
        Who | Community | **Points** | Why
        --- | --- | ---: | ---
        *Party* | [[Cambol]] | **+60** | Mended the `well`

        ## Session 2
        Who | Community | **Points** | Why
        --- | --- | ---: | ---
        [Juno](juno.md)<br>[[People/Odo\|Odo]] | Cambol | 40 | Night watch
        __Wren Ash__ | " | \-15 | Broke a truce
        Juno | Healers | 300 | Found serum""",
}
ROSTERS = {
    "a grid with a bare corner": """
        ,Juno,Odo,Wren Ash,Total
        Cambol,100,100,45,245
        Healers,300,,,300
        Total,400,100,45,545""",
    "a grid of ranks and points": """
        | Name | _Juno_ | _Odo_ | _Wren Ash_ |
        |:--|--|--|--|
        | [Cambol](https://example.com/c) | I / 100 | Rank 1 (100) | 1: 45 SP |
        | ***Healers*** | R1, 300 | — | n/a |""",
    "a grid with two rows of headings": """
        Community,Juno,,Odo,,Wren Ash,
        ,Rank,SP,Rank,SP,Rank,SP
        Cambol,1,100,1,100,1,45
        Healers,1,300,,,,""",
    "communities across": """
        PC,HP,Cambol,Rep with Healers
        Juno,31,100,300
        Odo,28,100,
        Wren Ash,40,45,""",
    "its own headings": """
        Adventurer,Faction,Current rank,Gained last time,Points so far,SP now,To next rank
        Juno,Cambol,Rank 1,40,100,100,2900
        ,Healers,Rank 1,300,300,300,2700
        Odo,Cambol,Rank 1,40,100,100,2900
        Wren Ash,Cambol,Rank 1,0,60,45,2955""",
    "levels": """
        Hero,Town,Level,Points towards the next rank
        Juno,Cambol,I,100
        Juno,Healers,I,300
        Odo,Cambol,I,100
        Wren Ash,Cambol,I,45""",
    "grouped by community": """
        Settlement,Who,Status total,Last updated
        Cambol,"Juno, Odo",100,8 March 2026
        ,Wren Ash,45,8 March 2026
        Healers,Juno,300,15 March 2026""",
}


def kept(sheet, **answers):
    lines = (line.strip(" ") for line in sheet.strip("\n").splitlines())
    return read("\n".join(lines), PLACES, PARTY, **answers)


def outcome(reading):
    who, where, points = reading.characters, reading.communities, Counter()
    for award in reading.log:
        points[who[award.character.key], where[award.community.key]] += award.points / 100
    for listed in reading.roster:
        for community, balance in listed.balances.items():
            points[who[listed.name.key], community] += balance.points / 100
    return dict(points)


@pytest.mark.parametrize("name", LOGS)
def test_a_log_tells_the_story_with_no_question(name):
    reading, findings = kept(LOGS[name])
    assert (findings.problems, still_open(findings)) == ([], [])
    assert (outcome(reading), reading.roster) == (STORY, [])
    assert [note for note in findings.notes if "running total" in note.detail] == []


@pytest.mark.parametrize("name", ROSTERS)
def test_so_does_a_roster_once_it_is_known_for_one(name):
    _, findings = kept(ROSTERS[name])
    assert findings.questions["layout"].answer != "log"
    reading, findings = kept(ROSTERS[name], layout="roster")
    assert (findings.problems, still_open(findings)) == ([], [])
    assert (outcome(reading), reading.log) == (STORY, [])
