"""A name that is in use already is allowed, but is more often a slip than meant."""

from campaign.core.inputs.choices import Ref
from campaign.core.viewer import Viewer
from campaign.rules.alphabet import plain
from campaign.rules.phrases import Phrase, Step

NAME_IN_USE = Phrase("name_in_use", "Another {noun} is already called {name}.")


def namesakes(
    viewer: Viewer, ref: type[Ref] | None, name: str, key: str | None = None
) -> list[Step]:
    """A warning, before a new thing or the one with this id is given the name.

    Only what the viewer knows of counts, or the warning would give a secret away.
    """
    if ref is None or not ref.told_apart_by_name:
        return []
    things = ref().among(viewer)
    given = {each: getattr(thing, "given_name", thing.name) for each, thing in things.items()}
    alike = [each for each in given if same_name(given[each], name)]
    return [NAME_IN_USE(noun=ref.noun, name=given[alike[0]])] if alike and key not in alike else []


def same_name(one: str, other: str) -> bool:
    return plain(one).split() == plain(other).split()
