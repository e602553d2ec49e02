from artifacts.models import Artifact
from tests.access import GM, PLAYER, Route, each

ROUTES = {
    "artifact-needs": Route(GM, GM, each(Artifact, "created_at")),
    "api-power-supplies": Route(PLAYER),
    "api-artifact-cells": Route(PLAYER, None, each(Artifact, "created_at")),
}
