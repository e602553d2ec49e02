"""What lines would do to standings, worked out in memory."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from campaign.core.journal.ledgers import Projection
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import NewLine
from campaign.rules.phrases import Phrase, Step
from campaign.rules.time import Moment
from characters import facts
from characters.rules.fold import Fold
from characters.rules.ladder import Standing
from characters.rules.tails import Folded, Tail, TailLine
from characters.selectors.announced import Key, change

MOST_WARNINGS = 20

BEHIND_OPENING = Phrase(
    "behind_opening_balance",
    "This is dated before the opening balance of {character:character} with "
    "{community:community}, so it changes nothing there.",
)
CUT_SHORT = Phrase(
    "loss_cut_short",
    "On day {day}, {character:character} loses only {taken:points} of {loss:points} with "
    "{community:community}: a loss stops at an empty box.",
)


def project(viewer: Viewer, turns: Sequence[Sequence[NewLine]], at: Moment) -> list[Projection]:
    tails: dict[Key, Tail] = {}
    projected = []
    for turn, lines in enumerate(turns):
        moment, event = Moment(at.day, at.number + turn), f"turn {turn}"
        projection = Projection([], [], [])
        for key, entries in by_ledger(lines, moment, event).items():
            fold, was = fold_of(viewer, key), tails.get(key)
            tails[key] = (was or facts.tail_of(viewer, *key, at)).plus(entries)
            moves, total = tails[key].folded(fold, [event])
            own = [move for move in moves if move.entry.event == event]
            projection.changes.append(change(key, own[0].before, own[-1].after))
            before = was.standing(fold) if was else _today(viewer, key)
            if before != (after := fold.as_of(total)):
                projection.today.append(change(key, before, after))
            projection.warnings.extend(_cut_short(key, move) for move in own if move.cut_short)
            later = (move.entry for move in moves if move.entry.at > moment)
            if any(entry.opens_at_rank is not None for entry in later):
                projection.warnings.append(BEHIND_OPENING(character=key[0], community=key[1]))
        projected.append(projection)
    return projected


def watch_losses(viewer: Viewer, since: Mapping[Key, Moment]) -> Callable[[], list[Step]]:
    """Calling the result warns of each loss from there on that is cut short, and was not so."""

    def cut_short(ledgers: Mapping[Key, Tail]) -> Iterator[Step]:
        for key, tail in ledgers.items():
            moves, _ = tail.folded(fold_of(viewer, key))
            yield from (_cut_short(key, move) for move in moves if move.cut_short)

    def tails(keys: Sequence[Key]) -> dict[Key, Tail]:
        return {key: facts.tail_of(viewer, *key, since[key]) for key in keys}

    losing = {
        key: tail
        for key, tail in tails(list(since)).items()
        if any(entry.points < 0 for entry in tail.entries)
    }
    before = {repr(step) for step in cut_short(losing)}
    return lambda: [step for step in cut_short(tails(list(losing))) if repr(step) not in before][
        :MOST_WARNINGS
    ]


def by_ledger(
    lines: Sequence[NewLine], at: Moment, event: str, close: str | None = None
) -> dict[Key, list[TailLine]]:
    grouped = defaultdict(list)
    for line in lines:
        entry = TailLine(at.day, at.number, line.points, line.opens_at_rank, event, close)
        grouped[line.character, line.community].append(entry)
    return grouped


def fold_of(viewer: Viewer, key: Key) -> Fold:
    return facts.fold_for(viewer, facts.all_characters(viewer)[key[0]])


def _today(viewer: Viewer, key: Key) -> Standing:
    return facts.standing_at(viewer, facts.all_characters(viewer)[key[0]], key[1])


def _cut_short(key: Key, move: Folded) -> Step:
    (character, community), entry = key, move.entry
    amounts = {"loss": -entry.points, "taken": move.before.points}
    return CUT_SHORT(character=character, community=community, day=entry.day, **amounts)
