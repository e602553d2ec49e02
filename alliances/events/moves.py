"""Changes of membership that take no roll: transfers, ejections and unmaskings."""

from campaign.core.inputs import Flag, Note, ask
from campaign.core.inputs.refs import CommunityRef
from campaign.core.journal.commands import Scene
from campaign.core.journal.registry import register
from campaign.models import Community
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import TEXT, Phrase, Step
from campaign.rules.refusals import Invalid, Refusal
from characters import facts
from characters.events.membership import MembershipChange, belongs
from characters.inputs import AnyCharacterRef
from characters.models import Character
from characters.rules.membership import Belonging
from characters.services.characters import must_take_players

MOVED = Phrase("transfer.moved", "{character:character} moved to {community:community}")
MOVED_IN_SECRET = Phrase(
    "transfer.in_secret", "{character:character} moved to {community:community} in secret"
)
EJECTED = Phrase("ejection.ejected", "{character:character} was ejected from {community:community}")
WANDERS = Phrase("ejection.wanders", "They are a wanderer now, and keep their standings.")
UNCOVERED = Phrase("ejection.cover", "They are simply a member of {cover:community} again.")
STAYS = Phrase(
    "move.stays_secret", "Only their cover changes. They are still one of {alliance:community}."
)
LEAVES = Phrase(
    "secret_membership_ends", "This ends their secret membership of {alliance:community}."
)
UNMASKED = Phrase(
    "unmasking.unmasked", "{character:character} was unmasked as one of {community:community}"
)


def _about(scene: Scene, character: Character, belonging: Belonging) -> list[About]:
    """A secret is hidden until an unmasking; or for good, from those who knew them as a member."""
    known_there = any(
        each.belonging.apparent == belonging.community and (each.day, each.number) < scene.moment
        for each in facts.all_memberships(scene.viewer)[character.id]
    )
    return [About(character.id, belonging.community, private=belonging.secret and known_there)]


def _given(reason: str) -> list[Step]:
    return [TEXT(text=reason)] if reason else []


@register
class Transfer(MembershipChange):
    """The GM's exception, for a destroyed home, say. It skips the checks and the roll.

    A secret member who moves to a town takes it as their cover, and stays in their alliance.
    """

    kind = "transfer"
    label = "Transfer"
    path = "transfers"

    character: Character = ask(AnyCharacterRef)
    community: Community = ask(CommunityRef, label="To")
    reason: str = ask(Note, style={"widget": "text"})
    secret: bool = ask(Flag, default=False, label="In secret, with their community as a cover")

    def __post_init__(self) -> None:
        if self.secret and not self.community.cryptic:
            raise Invalid("secret", "Only a member of a Cryptic Alliance can be a secret one.")

    def plan(self, scene: Scene) -> Outcome:
        must_take_players(self.community, npc=self.character.npc)
        before = facts.belonging_at(scene.viewer, self.character, scene.moment)
        if self.community.id in before.own:
            raise Refusal(
                "already_a_member",
                f"{self.character} belongs to {self.community} already. "
                "If they began as something else, correct their start on their Edit page.",
            )
        return self.retold(scene)

    def retold(self, scene: Scene) -> Outcome:
        before = facts.belonging_at(scene.viewer, self.character, scene.moment)
        seen = before.moved_to(self.community.id, secret=self.secret)
        stays = before.secret and not self.community.cryptic
        moved = MOVED_IN_SECRET if self.secret else MOVED
        return Outcome(
            summary=moved(character=self.character.id, community=self.community.id),
            details=_given(self.reason),
            gm_details=[STAYS(alliance=before.community)] if stays else [],
            states=[belongs(self.character, before.under(self.community.id) if stays else seen)],
            about=_about(scene, self.character, seen),
            warnings=[LEAVES(alliance=before.community)] if before.secret and not stays else [],
        )


@register
class Ejection(MembershipChange):
    """Perks, borrowing and shelter end; standings stay. A secret member keeps their cover."""

    kind = "ejection"
    label = "Ejection"
    path = "ejections"

    character: Character = ask(AnyCharacterRef)
    reason: str = ask(Note, default="", style={"widget": "text"})
    from_cover: bool = ask(
        Flag, default=False, label="From their cover, if they have one, and not from their alliance"
    )

    def plan(self, scene: Scene) -> Outcome:
        before = facts.belonging_at(scene.viewer, self.character, scene.moment)
        stays = self.from_cover and before.secret
        left = Belonging(before.cover) if stays else before
        if left.community is None:
            raise Refusal(
                "not_a_member", f"{self.character} is a wanderer, with nowhere to be ejected from."
            )
        afterwards = UNCOVERED(cover=left.cover) if left.cover else WANDERS()
        return Outcome(
            summary=EJECTED(character=self.character.id, community=left.community),
            details=[*_given(self.reason), afterwards],
            gm_details=[STAYS(alliance=before.community)] if stays else [],
            states=[
                belongs(self.character, before.under(None) if stays else Belonging(left.cover))
            ],
            about=_about(scene, self.character, left),
        )


@register
class Unmasking(MembershipChange):
    """A secret member's cover ends, and everyone sees their history with the alliance."""

    kind = "unmasking"
    label = "Unmasking"
    path = "unmaskings"

    character: Character = ask(AnyCharacterRef)
    reason: str = ask(Note, default="", style={"widget": "text"})

    def plan(self, scene: Scene) -> Outcome:
        before = facts.belonging_at(scene.viewer, self.character, scene.moment)
        if not before.secret:
            raise Refusal(
                "not_secret", f"Only a secret member can be unmasked, and {self.character} is none."
            )
        return Outcome(
            summary=UNMASKED(character=self.character.id, community=before.community),
            details=_given(self.reason),
            states=[belongs(self.character, Belonging(before.community))],
            about=[About(self.character.id, before.community)],
        )
