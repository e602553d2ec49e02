"""Adding creatures, one or many. Among many, a name that the bestiary has is left as it is."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import mean

from rest_framework.exceptions import ValidationError

from campaign.core.facts import all_communities
from campaign.core.inputs import parse
from campaign.core.inputs.errors import errors_of
from campaign.core.inputs.forms import Form
from campaign.core.inputs.shapes import values_of
from campaign.core.journal import facts as journal
from campaign.core.journal.planning import command_of
from campaign.core.locking import locked
from campaign.core.saving import row_of, save_fields
from campaign.core.viewer import Viewer
from campaign.models import Community
from campaign.rules.phrases import listed
from campaign.rules.refusals import Invalid
from characters.bestiary import facts
from characters.bestiary.inputs import CreatureFields
from characters.bestiary.models import Creature
from characters.bestiary.rules import key_of, read_rows
from characters.events import Combat, Negotiation
from characters.rules.hit_points import HitDice
from characters.rules.kinds import Kind

MOST_FAULTS_NAMED = 10


@dataclass
class Added:
    added: list[str] = field(default_factory=list)
    already_there: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        added = f"Added {_some(self.added)}." if self.added else "Nothing was added."
        kept = f" Already in the bestiary, and left as it is: {_some(self.already_there)}."
        return added + (kept if self.already_there else "")


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= 6 else [*names[:5], f"{len(names) - 5:,} more"])


def save_creature(viewer: Viewer, typed: CreatureFields, key: str | None = None) -> Creature:
    viewer.must_be_gm()
    with locked(viewer):
        for other in facts.all_creatures(viewer).values():
            if other.id != key and key_of(other.name) == key_of(typed.name):
                raise Invalid("name", f"The bestiary already has {other.name}.")
        return save_fields(Creature, viewer, key, _stored(typed))


def delete_creature(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        row_of(Creature, viewer, key).delete()


def paste_creatures(viewer: Viewer, text: str) -> Added:
    """All of the rows or, if one cannot be read, none."""
    alliances = {_name_key(each.name): key for key, each in all_communities(viewer).items()}
    typed, faults = [], []
    for number, fields in read_rows(text).items():
        if "kind" in fields:
            fields["kind"] = key_of(fields["kind"]).replace(" ", "_")
        alliance = _name_key(fields.pop("alliance", "none"))
        if alliance not in ("none", "-"):
            fields["alliance"] = alliances.get(alliance, alliance)
        try:
            typed.append(parse(CreatureFields, fields, viewer))
        except ValidationError as error:
            problems = Form(CreatureFields, errors=errors_of(error)).problems()
            faults += [f"Row {number}. {problem}" for problem in problems]
    if faults:
        raise ValidationError({"rows": faults[:MOST_FAULTS_NAMED]})
    return _add_all(viewer, typed)


def save_foes(viewer: Viewer, event: str) -> Added:
    """The named foes of an encounter. Of a list of hit points, the average is kept."""
    found = journal.events(viewer).filter(id=event).first()
    fight = found and command_of(viewer, found)
    if not isinstance(fight, Combat | Negotiation):
        raise Invalid("event", "This campaign has no such combat or negotiation.")
    typed = []
    for foe in (foe for foe in fight.foes if foe.name):
        each = foe.hit_points
        each = round(mean(each)) if isinstance(each, tuple) else each
        dice, points = (str(each), None) if isinstance(each, HitDice) else (None, each)
        typed.append(
            CreatureFields(
                name=foe.name,
                hit_dice=dice,
                hit_points=points,
                kind=foe.kind,
                alliance=foe.alliance,
            )
        )
    return _add_all(viewer, typed)


def copy_creatures(viewer: Viewer, source: Viewer) -> Added:
    """An alliance that this campaign lacks is named in the creature's notes."""
    source.must_be_gm()
    ours = {each.key or _name_key(each.name): each for each in all_communities(viewer).values()}
    typed = []
    for each in facts.all_creatures(source).values():
        theirs = all_communities(source).get(each.alliance_id or "")
        alliance: Community | None = theirs and ours.get(theirs.key or _name_key(theirs.name))
        lost = f"\nAlliance: {theirs.name}" if theirs and not alliance else ""
        typed.append(
            CreatureFields(
                name=each.name,
                hit_dice=each.hit_dice,
                hit_points=each.hit_points,
                kind=Kind(each.kind),
                alliance=alliance,
                gm_note=(each.gm_note + lost).strip(),
            )
        )
    return _add_all(viewer, typed)


def _add_all(viewer: Viewer, typed: Iterable[CreatureFields]) -> Added:
    viewer.must_be_gm()
    with locked(viewer):
        had = {key_of(each.name) for each in facts.all_creatures(viewer).values()}
        done, rows = Added(), []
        for each in typed:
            if key_of(each.name) in had:
                done.already_there.append(each.name)
                continue
            had.add(key_of(each.name))
            done.added.append(each.name)
            rows.append(Creature(campaign=viewer.campaign, **_stored(each)))
        Creature.objects.bulk_create(rows)
    return done


def _stored(typed: CreatureFields) -> dict[str, object]:
    return values_of(typed) | {"hit_dice": typed.hit_dice or ""}


def _name_key(community: str) -> str:
    return key_of(community).removeprefix("the ")
