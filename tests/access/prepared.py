from campaign.models import Prepared
from campaign.table.inputs.preparations import preparations
from tests.access import GM, Route, each
from tests.access.campaign import adventures

everything = each(Prepared, "created_at")

ROUTES = {
    "adventure-start": Route(GM, GM, adventures),
    "announce": Route(GM, GM, adventures),
    "days-pass": Route(GM, GM),
    "prepared-new": Route(GM, GM, lambda campaign: [(noun,) for noun in preparations]),
    "prepared-edit": Route(GM, GM, everything),
    "prepared-bring": Route(GM, GM, everything),
    "api-prepared": Route(GM, arguments=everything),
    "prepared-delete": Route(GM, GM, everything),
}
for noun in preparations:
    of_the_type = each(Prepared, "created_at", kind=noun)
    ROUTES |= {
        f"api-prepared-{noun}s": Route(GM, GM),
        f"api-prepared-{noun}": Route(GM, GM, of_the_type),
        f"api-prepared-{noun}-happened": Route(None, GM, of_the_type),
    }
