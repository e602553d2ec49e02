from campaign.rules.points import Hundredths, hundredths


def split_evenly(domars: Hundredths, heads: int) -> tuple[Hundredths, Hundredths]:
    """Each one's share in whole domars, and the remainder."""
    each = hundredths(domars // hundredths(heads))
    return each, domars - each * heads
