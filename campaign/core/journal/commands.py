"""A kind of event is one class: what it is asked, and how that is planned."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from django.db.models import QuerySet

from campaign.core.confirming import CHANGED
from campaign.core.inputs import Day, Flag, Name, Note, Shape, ask
from campaign.core.inputs.refs import AdventureRef
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.core.viewer import Viewer
from campaign.models import STANDING, Adventure, Event
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Step
from campaign.rules.refusals import Refusal
from campaign.rules.time import Moment

CLOCK = "clock"  # the kind of a move of the clock


@dataclass(frozen=True)
class Scene:
    """Where an event falls in the order. A plan takes its facts from that moment."""

    viewer: Viewer
    event: Event  # not yet stored, unless it is a draft
    dice: Dice
    cautions: list[Step] = field(default_factory=list)  # warnings that are true only now

    def __post_init__(self) -> None:
        # So that no plan can come out differently while the GM hides secrets.
        object.__setattr__(self, "viewer", self.viewer.with_secrets)

    @property
    def moment(self) -> Moment:
        return self.event.moment

    @property
    def day(self) -> int:
        return self.event.day

    @property
    def rules(self) -> HouseRules:
        return self.viewer.campaign.house_rules

    def others(self, kind: str) -> QuerySet[Event]:
        """The other events of a kind that stand, drafts included."""
        events = Event.objects.filter(campaign=self.viewer.campaign, kind=kind, state__in=STANDING)
        return events.exclude(id=self.event.id)


@dataclass(frozen=True)
class Tab:
    """A way into a kind from the adventure screen."""

    label: str
    preset: Mapping[str, str] = field(default_factory=dict)
    order: int | None = None  # those without one are under "More"


class Command(Shape):
    do_not_call_in_templates: ClassVar[bool] = True  # a template may be given the kind itself

    kind: ClassVar[str]  # stored with each event, so never renamed
    label: ClassVar[str]
    path: ClassVar[str | None] = None  # in pages and API; without one it only follows from others
    template: ClassVar[str] = "forms/fields.html"
    tabs: ClassVar[tuple[Tab, ...]] = ()
    minor: ClassVar[bool] = False  # left out of the journal's default view
    told_as_one: ClassVar[bool] = False  # its follow-ups are part of its entry in the journal
    requestable: ClassVar[bool] = False  # a player may ask the GM for it
    gm_fields: ClassVar[tuple[str, ...]] = ()  # what such a request may not set
    gm_settles: ClassVar[tuple[str, ...]] = ()  # refusals that do not stop such a request
    player_may_void: ClassVar[bool] = False  # one that they recorded themselves
    # Its effects reach past its own lines, so its preview is a rehearsal of the whole.
    rehearsed: ClassVar[bool] = False
    sets_rules: ClassVar[bool] = False  # so even an amendment of it starts from today's
    if_outdated: ClassVar[str] = CHANGED  # said when what it `confirms` has changed
    # Its preview and its refusals give away no secret, so they show while the GM hides those.
    previews_in_public: ClassVar[bool] = False

    day: int | None = ask(Day, default=None, style={"more": True, "placeholder": "Today"})
    gm_note: str = ask(
        Note,
        default="",
        label="GM's note",
        hint="Players never see it.",
        style={"more": True, "gm_only": True},
    )

    def plan(self, scene: Scene) -> Outcome:
        """Read the facts and apply the rules. It writes nothing, and may raise a Refusal."""
        raise NotImplementedError

    def store(self, scene: Scene, outcome: Outcome) -> None:
        """Create any rows that the outcome's subjects need. Most kinds have none."""

    def follow_ups(self, scene: Scene) -> Iterable["Command"]:
        """What is recorded once this is posted, and voided along with it."""
        return ()

    def player_may(self, viewer: Viewer) -> bool:
        """Whether this player may record it. A GM always may."""
        return False

    def player_may_ask(self, viewer: Viewer) -> bool:
        """Whether this player may request it, if the kind is `requestable`."""
        return False

    def leads_back(self, url: str, result: Mapping[str, Any]) -> str:
        """Where its form goes once it is recorded, given the page that it was opened from."""
        return url

    def falls_on(self, viewer: Viewer) -> int:
        today = viewer.campaign.day
        if self.day and self.day > today:
            raise Refusal(
                "future_day", f"Today is day {today}. Move the clock to {self.day} first."
            )
        return self.day or today

    @classmethod
    def voided(cls, viewer: Viewer, event: Event) -> Sequence[Step]:
        """Take back what was made along with it that is no event, and say what that was."""
        return ()

    @classmethod
    def label_for(cls, stored: Mapping[str, Any]) -> str:
        """What one event of this kind is called, given its input."""
        return cls.label

    @classmethod
    def open_to_players(cls) -> bool:
        return cls.player_may is not Command.player_may

    @classmethod
    def enabled(cls, rules: HouseRules) -> bool:
        """A kind that is switched off cannot be recorded, and its events are not shown."""
        return True

    @classmethod
    def offered(cls, viewer: Viewer) -> bool:
        """Whether the adventure screen shows its tabs."""
        return True

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        """What a blank form starts with."""
        return {}

    @classmethod
    def confirms(cls, viewer: Viewer, typed: Mapping[str, Any]) -> object:
        """What it acts on that was not typed, as plain data, or None. `typed` may be half done."""
        return None

    @classmethod
    def reopened(cls, viewer: Viewer, stored: dict[str, Any]) -> dict[str, Any]:
        """What the form starts with when a stored event is edited or amended."""
        return stored


def ask_todays_rules() -> Any:
    return ask(
        Flag,
        default=False,
        label="Use today's house rules and perks",
        hint="Otherwise what was announced before keeps those that it was announced under.",
    )


class Deed(Command):
    """In an open adventure it waits as a draft, and is announced at the close."""

    if_outdated = (
        "The adventure is not as this page had it. If it is closed, this is announced at once."
    )

    adventure: Adventure | None = ask(
        AdventureRef, default=None, style={"more": True, "blank": "None: announce it now"}
    )
    summary: str = ask(Name, default="", style={"placeholder": "What the players will read"})

    @classmethod
    def confirms(cls, viewer: Viewer, typed: Mapping[str, Any]) -> object:
        adventure = adventures(viewer).get(typed.get("adventure", ""))
        return bool(adventure and adventure.closed)

    def falls_on(self, viewer: Viewer) -> int:
        """A forgotten deed is of the closing day, which is where its lines fall."""
        day = super().falls_on(viewer)
        closed = self.adventure and self.adventure.closed_day
        if closed and self.day and self.day > closed:
            raise Refusal(
                "before_its_deeds",
                f"{self.adventure} closed on day {closed}. Give that day, or an earlier one.",
            )
        return self.day or closed or min(day, self._reopened_from() or day)

    @property
    def is_a_promise(self) -> bool:
        """It is yet to be earned, so announcing the deeds so far passes over it."""
        return False

    def _reopened_from(self) -> int | None:
        """The closing day of an adventure that was reopened, until play moves the clock on."""
        if self.adventure is None:
            return None
        close = (
            self.adventure.events.filter(links__subject="adventure").order_by("voided_at").last()
        )
        if close is None:
            return None
        moves = Event.objects.filter(campaign=close.campaign_id, kind=CLOCK)
        return None if moves.filter(recorded_at__gt=close.voided_at).exists() else close.day
