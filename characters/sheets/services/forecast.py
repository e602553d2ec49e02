"""The standings that a plan would come to, folded from the ledgers with nothing stored."""

from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter

from campaign.rules.outcomes import Change
from campaign.rules.time import Moment
from characters import facts
from characters.rules.fold import Fold, Posting
from characters.rules.ladder import Standing
from characters.selectors.announced import change
from characters.sheets.facts import Ledger, postings
from characters.sheets.services.plans import Plan


def forecast(plan: Plan) -> Iterator[Change]:
    """In the order of the party and of the communities."""
    cast, viewer = plan.cast, plan.cast.viewer
    ledgers, number = facts.all_ledgers(viewer), viewer.campaign.last_number + 1
    new = _new_postings(plan, number + 1)
    # A ledger is folded from its start only if something falls before its last line.
    refolded = {*plan.rites, *(e.earlier.character for e in plan.amended if e.earlier)}
    for (who, where), added in new.items():
        ledger, fold = ledgers[who].get(where), facts.fold_for(viewer, cast.characters[who])
        if ledger and not facts.is_settled_before(ledger, fold, min(each.at for each in added)):
            refolded.add(who)
    struck = {entry.amends for entry in plan.amended}
    for key, event, posting in postings(viewer, refolded):
        new[key] += [] if event in struck else [posting]
    for who, character in cast.characters.items():
        fold = was = facts.fold_for(viewer, character)
        if who in plan.rites:
            fold = Fold(was.ladder, Moment(plan.rites[who], number))
        for where in (where for where in cast.communities if (who, where) in new):
            ledger = ledgers[who].get(where)
            before = ledger.standing if ledger else was.as_of(Standing())
            start = ledger.standing if ledger and who not in refolded else Standing()
            totals = fold.totals(start, sorted(new[who, where], key=attrgetter("at")))
            after = fold.as_of(totals[-1] if totals else start)
            if after != before:
                yield change((who, where), before, after)


def _new_postings(plan: Plan, first_number: int) -> dict[Ledger, list[Posting]]:
    new = defaultdict(list)
    numbered = [(first_number + place, entry) for place, entry in enumerate(plan.added)]
    numbered += [(entry.earlier.identity[0], entry) for entry in plan.amended if entry.earlier]
    for number, entry in numbered:
        new[entry.character, entry.community].append(
            Posting(Moment(entry.falls_on(plan.today), number), entry.points, entry.rank)
        )
    return new
