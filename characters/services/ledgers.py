"""The journal's way to the ledgers. `Ledgers`, its protocol, says what each method is for."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence

from django.db.models import Q

from campaign.core.facts import all_communities
from campaign.core.inserting import insert_many
from campaign.core.journal.ids import ids_of
from campaign.core.journal.ledgers import Spans
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.outcomes import About, Change, NewLine, Outcome
from campaign.rules.phrases import Step
from campaign.rules.time import Moment
from characters import facts
from characters.models import LINE_ORDER, Ledger, Line, Mention
from characters.rules.fold import Posting
from characters.rules.ladder import Standing
from characters.selectors import announced, party, projecting, secrets
from characters.selectors.announced import Key
from characters.services import redating
from characters.services.replay import Replay, ledger_of, replay, replay_from_the_start, save


class CharacterLedgers:
    changes_of = staticmethod(announced.changes_of)
    characters = staticmethod(party.names)
    may_see = staticmethod(secrets.may_see)
    mentioned = staticmethod(secrets.mentioned)
    project = staticmethod(projecting.project)
    redate = staticmethod(redating.redate)
    witnesses = staticmethod(secrets.witnesses)

    def post(
        self, viewer: Viewer, event: Event, lines: Sequence[NewLine], about: Sequence[About]
    ) -> None:
        Mention.objects.bulk_create(_mentions(event, about))
        stored: dict[Key, list[Line]] = defaultdict(list)
        for line in _lines(event, lines):
            stored[line.character_id, line.community_id].append(line)
        replays = [(_replay(viewer, key, event.posted_at, new), new) for key, new in stored.items()]
        Line.objects.bulk_create(line for new in stored.values() for line in new)
        save(viewer, replays)

    def unmention(self, draft: Event) -> None:
        draft.mentions.all().delete()

    def store_all(self, viewer: Viewer, planned: Sequence[tuple[Event, Outcome]]) -> None:
        insert_many(
            Mention, [m for event, done in planned for m in _mentions(event, done.mentions)]
        )
        insert_many(Line, [line for event, done in planned for line in _lines(event, done.lines)])

    def catch_up(self, viewer: Viewer, spans: Spans) -> None:
        replays = []
        for key, (first, last) in spans.items():
            ledger = ledger_of(viewer, *key)
            ledger.last_day, ledger.last_number = max(ledger.last, last)
            if ledger._state.adding:  # or its replay would read no lines
                ledger.save()
            replays.append((replay(viewer, ledger, first), ()))
        save(viewer, replays)

    def strike(self, viewer: Viewer, events: Collection[Event]) -> Callable[[], list[Step]]:
        earliest = earliest_lines(events)
        cut_short = projecting.watch_losses(viewer, earliest)
        save(viewer, ((_replay(viewer, key, at, ()), ()) for key, at in earliest.items()))
        return cut_short

    def replay_all(self, viewer: Viewer, character: str | None = None) -> None:
        replay_from_the_start(viewer, ledgers_of(viewer, character))

    def watch(self, viewer: Viewer) -> Callable[[], list[Change]]:
        before = _standings(viewer)
        unopened = {
            key: facts.standing_at(viewer, character, "")
            for key, character in facts.all_characters(viewer).items()
        }

        def moved() -> list[Change]:
            changes = [
                announced.change(key, before.get(key) or unopened.get(key[0], Standing()), after)
                for key, after in _standings(viewer).items()
            ]
            return [change for change in changes if change.before != change.after]

        return moved

    def lines_of(self, events: Collection[Event]) -> dict[str, list[NewLine]]:
        by_id = {event.id: event for event in events}
        found: dict[str, list[NewLine]] = {key: [] for key in by_id}
        ids = ids_of(by_id.values())
        lines = Line.objects.filter(Q(event__in=ids) | Q(close__in=ids)).order_by(*LINE_ORDER)
        columns = ("character", "community", "points", "steps", "opens_at_rank")
        for key, close, revision, voided_at, *fields in lines.values_list(
            "event", "close", "revision", "event__voided_at", *columns
        ):
            # A deed that was reopened has the lines of its earlier closes too.
            if key in by_id and revision == by_id[key].revision:
                found[key].append(NewLine(*fields))
            # A void close keeps what it held when it was voided, whatever became of the deed.
            if close in by_id and (
                not voided_at or voided_at > (by_id[close].voided_at or voided_at)
            ):
                found[close].append(NewLine(*fields))
        return found

    def about(self, events: Collection[Event]) -> dict[Event, list[About]]:
        found = defaultdict(list)
        mentions = Mention.objects.filter(event__in=ids_of(events))
        for event, who, where, private in mentions.values_list(
            "event", "character", "community", "private"
        ):
            found[event].append(About(who, where, private))
        return {event: found[event.id] for event in events}


def earliest_lines(events: Collection[Event]) -> dict[Key, Moment]:
    """Where in each ledger the lines of these events begin."""
    ids = ids_of(events)
    lines = Line.objects.filter(Q(event__in=ids) | Q(close__in=ids)).order_by("-day", "-number")
    rows = lines.values_list("character", "community", "day", "number")
    return {(who, where): Moment(day, number) for who, where, day, number in rows}


def ledgers_of(viewer: Viewer, character: str | None) -> list[Ledger]:
    """Afresh: one character's, or everyone's."""
    viewer.forget()
    ledgers = facts.all_ledgers(viewer).items()
    return [each for who, own in ledgers if character in (None, who) for each in own.values()]


def _replay(viewer: Viewer, key: Key, at: Moment, new: Sequence[Line]) -> Replay:
    postings = [Posting(at, each.points, each.opens_at_rank) for each in new]
    return replay(viewer, ledger_of(viewer, *key), at, postings)


def _standings(viewer: Viewer) -> dict[Key, Standing]:
    """In the order of the party and of the communities, so that changes are told in it too."""
    ledgers = facts.all_ledgers(viewer)
    return {
        (character, community): ledgers[character][community].standing
        for character in facts.all_characters(viewer)
        for community in all_communities(viewer)
        if community in ledgers[character]
    }


def _lines(event: Event, entries: Sequence[NewLine]) -> Iterator[Line]:
    at = event.posted_at
    for place, entry in enumerate(entries):
        yield Line(
            campaign_id=event.campaign_id,
            event_id=event.id,
            close_id=event.close_id,
            character_id=entry.character,
            community_id=entry.community,
            day=at.day,
            number=at.number,
            revision=event.revision,
            place=place,
            points=entry.points,
            opens_at_rank=entry.opens_at_rank,
            summary=event.summary,
            steps=entry.steps,
        )


def _mentions(event: Event, about: Sequence[About]) -> Iterator[Mention]:
    in_the_open = {each.character for each in about if each == About(each.character)}
    return (
        Mention(
            campaign_id=event.campaign_id,
            event_id=event.id,
            character_id=each.character,
            community_id=each.community,
            private=each.private,
        )
        for each in dict.fromkeys(about)
        if each.character not in in_the_open or each == About(each.character)
    )
