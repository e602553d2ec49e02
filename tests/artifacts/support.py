def held(table, by="gm"):
    """What each holder has, as sorted (name, quantity) pairs. The party is None."""
    holders = {}
    for stack in table.list("artifacts/", by):
        holders.setdefault(stack["holder"], []).append((stack["known_as"], stack["quantity"]))
    return {holder: sorted(stacks) for holder, stacks in holders.items()}


def purses(table, by="gm"):
    return {row["character"]: row["domars"] for row in table.list("purses/", by)}


def paid(event):
    return [line["points"] for line in event["lines"]]
