"""What an import came to."""

from tests.characters.sheets.samples import LOG


def ids(table):
    return {each["name"]: each["id"] for each in table.list("characters/")}


def standings(table):
    names = {e["id"]: e["name"] for e in table.list("characters/") + table.list("communities/")}
    return {
        (names[row["character"]], names[row["community"]]): (row["rank"], row["points"])
        for row in table.list("standings/")
    }


def open_questions(report):
    return {q["key"]: list(q["options"]) for q in report["questions"] if q["answer"] is None}


def log(*rows):
    return [LOG[0], *rows]
