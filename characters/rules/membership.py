"""Who belongs where, really and in others' eyes."""

from dataclasses import dataclass, replace

from campaign.rules.house_rules import PerkScope


@dataclass(frozen=True)
class Belonging:
    """A character's one community. With none, they are a wanderer."""

    community: str | None = None
    secret: bool = False
    cover: str | None = None

    @property
    def apparent(self) -> str | None:
        """What everyone else takes them for."""
        return self.cover if self.secret else self.community

    @property
    def own(self) -> list[str]:
        """The communities that hear of their deeds, lend to them and shelter them."""
        return [community for community in (self.community, self.cover) if community]

    def as_known_to(self, community: str) -> str | None:
        """The membership that a ledger goes by. Only the alliance itself knows of a secret one."""
        return community if community == self.community else self.apparent

    def moved_to(self, community: str, *, secret: bool) -> "Belonging":
        """Joining or a transfer. In secret, the community that they seem to be in covers them."""
        cover = self.apparent if secret and self.apparent != community else None
        return Belonging(community, secret, cover)

    def under(self, cover: str | None) -> "Belonging":
        """A secret member who passes as something else from now on."""
        return replace(self, cover=cover)

    def perks_with(self, ledger: str, scope: PerkScope) -> str | None:
        """The community whose beating, talking and turning-in perks change this ledger."""
        member_of = self.as_known_to(ledger)
        return member_of if member_of == ledger or scope is PerkScope.EVERYWHERE else None
