"""Items, by what the viewer knows of them: one that is not identified, only by its looks."""

from django.urls import reverse

from artifacts.models import Artifact
from artifacts.selectors import catalog, holdings
from campaign.core.viewer import Viewer
from campaign.rules.searching import Query
from campaign.search.sources import MOST_OF_A_TYPE, Found, among, source


@source
def _stacks(viewer: Viewer, query: Query) -> list[Found]:
    def could_match(stack: Artifact) -> bool:
        """Only to spare the work of describing all the others."""
        notes = (lot.gm_note for lot in stack.lots)
        texts = (stack.name, stack.appearance, stack.description, holdings.NONDESCRIPT)
        return bool(stack.quantity) and query.matches(*texts, *stack.tags, *notes)

    known = (
        (each, f"Held by {each.holder_name}", _texts(viewer, each))
        for each in holdings.holdings(viewer, could_match).values()
    )
    return among(query, "artifact", known)


def _texts(viewer: Viewer, stack: holdings.Holding) -> list[str]:
    known = [stack.known.description, *stack.known.tags] if stack.known else []
    # Beside a name, the looks would tell a player what an unknown thing like it is.
    looks = stack.appearance if viewer.sees_secrets or not stack.known else ""
    return [looks, *known, stack.gm_note or ""]


@source
def _catalog(viewer: Viewer, query: Query) -> list[Found]:
    page = reverse("catalog", args=[viewer.campaign.id])
    named = catalog.named(viewer, query.matches)
    return [
        Found("catalog", each.key, each.name, "In the catalog", f"{page}#{each.key}")
        for each in named[:MOST_OF_A_TYPE]
    ]
