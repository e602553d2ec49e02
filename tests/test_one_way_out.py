"""No row that could hold a secret reaches a template or a serializer: only selectors' copies do."""

from collections import defaultdict

from django.template.base import Variable
from rest_framework import fields

from campaign.models import Invite, Record, Seat
from campaign.seats.models import PartyLink
from campaign.webhooks.models import Delivery, Webhook
from tests.support import twins
from tests.support.table import Table
from tests.support.walking import Visitor, addresses

# Whoever may see one of these at all may see all of it.
WITHOUT_SECRETS = (Seat, Invite, PartyLink, Webhook, Delivery)


def test_templates_and_serializers_are_handed_no_rows(db, monkeypatch):
    table = Table(gear_points=True, power_points=True)
    twins.play(table, secrets=True)
    touched, found = set(), defaultdict(set)
    resolve, get_attribute = Variable._resolve_lookup, fields.get_attribute

    def watch(thing):
        if isinstance(thing, Record) and not isinstance(thing, WITHOUT_SECRETS):
            touched.add(thing._meta.label)
        return thing

    def resolve_each_step(variable, context):
        step = Variable("step")
        for end in range(1, len(variable.lookups)):
            step.lookups = variable.lookups[:end]
            watch(resolve(step, context))
        return watch(resolve(variable, context))

    monkeypatch.setattr(Variable, "_resolve_lookup", resolve_each_step)
    gm, answered = Visitor("gm"), 0
    for api in (False, True):
        if api:  # on a page, a serializer only reads the row that an edit starts from
            monkeypatch.setattr(
                fields, "get_attribute", lambda of, at: get_attribute(watch(of), at)
            )
        for name, url in addresses(table.campaign, gm=True, api=api, most=2):
            answered += gm.send("GET", url).status_code == 200
            while touched:
                found[touched.pop()].add(name)

    assert answered > 100
    assert not found
