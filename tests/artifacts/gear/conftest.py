import pytest

from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table(gear_points=True)


@pytest.fixture
def julian(table):
    """Ann's character, with the ratings of the published example."""
    julian = table.adult(name="Julian", charisma=13, player="ann")
    table.post("gear-budgets/", character=julian, budget_points=12)
    spread = {
        "lifestyle": 2,
        "spending_cash": 1,
        "weapons": 7,
        "armor": 6,
        "vehicles": 4,
        "tools": 3,
    }
    rows = [{"name": name, "rating": rating} for name, rating in spread.items()]
    table.post("gear-ratings/", by="ann", character=julian, ratings=rows)
    return julian


@pytest.fixture
def kits(table, julian):
    """The five Caliber II kits among Julian's tools, which add up to 32."""
    tools = [("Lathe", "III", 1), ("Kit", "ii", 5), ("Lamp", 1, 3)]
    items = [{"name": n, "category": "Tools", "caliber": c, "quantity": q} for n, c, q in tools]
    return table.post("equippings/", by="ann", character=julian, items=items)["result"][
        "artifacts"
    ][1]
