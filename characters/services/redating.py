"""Lines never change, so one that moves to another day is copied there, and set aside."""

from collections.abc import Mapping

from campaign.core.viewer import Viewer
from campaign.models import new_id
from campaign.rules.time import Moment
from characters.models import Line, RunningTotal, SetAside
from characters.services.replay import ledger_of, replay, save


def redate(viewer: Viewer, days: Mapping[int, int]) -> None:
    stored = Line.objects.filter(campaign=viewer.campaign)
    lines = list(stored.filter(day__in=days))
    RunningTotal.objects.filter(line__in=stored.filter(day__in=days)).delete()
    SetAside.objects.bulk_create((SetAside(line_id=each.id) for each in lines), batch_size=1_000)
    for line in lines:
        line.id, line.day = new_id(), days[line.day]
    Line.objects.bulk_create(lines, batch_size=1_000)

    since = Moment(min(*days, *days.values()), 0)
    replays = []
    for character, community in {(line.character_id, line.community_id) for line in lines}:
        ledger = ledger_of(viewer, character, community)
        latest = stored.filter(character=character, community=community).since(since)
        ledger.last_day, ledger.last_number = latest.values_list("day", "number").latest(
            "day", "number"
        )
        replays.append((replay(viewer, ledger, since), ()))
    save(viewer, replays)
