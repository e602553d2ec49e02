from django.http import Http404

from campaign.core.selectors import one
from campaign.core.selectors.adventures import adventures
from campaign.core.stories.story import Story
from campaign.core.viewer import Viewer
from campaign.rules.phrases import listed
from campaign.rules.points import signed
from campaign.table.selectors import recaps
from characters.nights.selectors import nights
from characters.sheets.rules.recap import WrittenRecap


def recap_of(viewer: Viewer, key: str) -> WrittenRecap:
    """It is made to be passed round, so whoever asks, it tells only what every player may see."""
    everyone = viewer.as_seat(None)
    adventure = one(adventures(everyone), key)
    told = recaps.recap(everyone, key)
    if told.close is None:
        raise Http404("An adventure has a recap once it is closed.")
    closed = f"Closed on day {adventure.closed_day:,}."
    sections = {
        "New ranks": [
            f"{each.character_name} is Rank {each.after.rank:,} with {each.community_name}"
            for each, _ in told.new_ranks
        ],
        **{
            heading: [*map(_deed, stories), *lines]
            for heading, stories, lines in recaps.chapters(everyone, key, told)
        },
        "What each earned": [
            f"{name}: {listed([f'{signed(a.points)} with {a.community_name}' for a in awards])}"
            for name, awards in (told.earned.by_character() if told.earned else ())
        ],
    }
    return WrittenRecap(
        adventure.name,
        f"For {adventure.patron}. {closed}" if adventure.patron else closed,
        {heading: lines for heading, lines in sections.items() if lines},
        [(night.name, night.story) for night in nights(everyone, key) if night.story],
    )


def _deed(story: Story) -> str:
    """Its worth is told only if every line has the same: the totals below it have the rest."""
    said = f"Day {story.day:,}: {story.summary}"
    worths = {line.points for line in story.lines}
    if len(worths) != 1:
        return said
    return f"{said} ({signed(*worths)}{' each' if story.is_shared else ''})"
