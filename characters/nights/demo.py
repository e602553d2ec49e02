"""The android adventure, as it is told."""

from datetime import timedelta

from django.utils import timezone

from campaign.core.facts import all_adventures
from campaign.core.viewer import Viewer
from campaign.installation.demo import Demo
from characters.demo import PARTY
from characters.nights.inputs import NewNight
from characters.nights.services import add_account, add_night

FIRST = """\
Haven's sheep had been turning up shorn to the skin and neatly tagged. The elders hired eight
volunteers to find out by whom.

Krell picked up a trail of identical bootprints, and it led to **four android workers**, who
surrendered as soon as Juno asked to see their supervisor.

The supervisor came next morning, with warriors. Old Fenn, Dace and Sorrel held the mountain road
long enough for the rest to reach the rocks. They are buried there."""

SECOND = """\
Sister Ash talked the party past the wall guards with a clipboard and total confidence.

## The thinker's chamber

It had been counting the valley's livestock for two hundred years, for owners who never came, and
it had just decided that people were livestock too. Juno broke its cooling pipe, and did not get
clear.

Mara Voss carried out what could be carried. Tobin carried Juno."""

ACCOUNT = """\
I keep being told that it was a fine clipboard. What I remember is that the thinker said *thank
you* at the end. The Restorationists will want to know that, and I have not decided to tell them."""


def play(demo: Demo) -> None:
    trip = next(each for each in all_adventures(demo.gm).values() if each.closed)
    party, today = [demo.cast[name] for name, *_ in PARTY], timezone.now().date()
    for weeks_ago, present, story in ((2, party, FIRST), (1, party[:5], SECOND)):
        date = today - timedelta(weeks=weeks_ago)
        new = NewNight(adventure=trip, date=date, present=present, story=_unwrapped(story))
        night = add_night(demo.gm, new)
    player = Viewer(demo.gm.campaign, demo.player, demo.player.user.username)
    add_account(player, night.id, _unwrapped(ACCOUNT))


def _unwrapped(text: str) -> str:
    return "\n\n".join(paragraph.replace("\n", " ") for paragraph in text.split("\n\n"))
