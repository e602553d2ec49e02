from campaign.core.inputs import Choice, Name, Shape, ask
from campaign.models import Role


class RoleFields(Shape):
    role: str = ask(Choice, of={Role.PLAYER.value: "Player", Role.GM.value: "GM"})


class NameTypedOut(Shape):
    name: str = ask(Name, label="Type the campaign's name to confirm")
