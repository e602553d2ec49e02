"""A row in every table. The demo fills most. For a new table that it does not, add a line here."""

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.apps import apps
from django.contrib.auth.models import Group, Permission
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaign.installation.demo import play_demo
from tests.support.table import user

EVERY_BYTE = bytes(range(256))
AWKWARD = "Inés \"said\" 'no' \\ \n \u2028 🦡"


def fill_every_table():
    """Returns the campaign."""
    campaign = play_demo(gm := user("gm"), user("ann")).gm.campaign
    now = timezone.now()

    def row(table, **fields):
        return apps.get_model(table).objects.create(campaign=campaign, **fields)

    void_line = apps.get_model("characters.line").objects.filter(total=None).first()
    apps.get_model("characters.setaside").objects.create(line=void_line)
    row("campaign.invite", role="player", expires_at=now)
    adventure = apps.get_model("campaign.adventure").objects.filter(campaign=campaign).first()
    night = row("nights.night", adventure=adventure, date=now.date(), story=AWKWARD)
    row("nights.account", night=night, author="ann", text=AWKWARD)
    row("bestiary.creature", name="Hoop", hit_dice="15d6", kind="mutated_animal")
    row("campaign.prepared", kind="award", name="Escort", input={"points": "40.00"})
    row("materiel.owntable", key="scrap", rows=AWKWARD)
    row("seats.partylink")
    seat = gm.seats.get(campaign=campaign)
    row("home.visit", seat=seat, since_at=now, seen_at=now)
    row("discord.tiedchannel", snowflake="1", name=AWKWARD)
    row("discord.tiecode", expires_at=now)
    row("sheets.upload", name="roster.xlsx", data=EVERY_BYTE, answers={"tab": AWKWARD})
    hook = row("webhooks.webhook", name="Ours", url="https://hooks.example/", format="json")
    row("webhooks.delivery", webhook=hook, topic="test", headline=AWKWARD, body="{}")

    gm.tokens.create(name="Bot", digest="0" * 64, ending="0000")
    apps.get_model("campaign.keptanswer").objects.create(user=gm, key="k", request="r", answer="1")

    # Django's own, and those of django-axes.
    Session.objects.create(session_key="k", session_data="", expire_date=now)
    Group.objects.create(name="Unused").permissions.add(Permission.objects.first())
    AccessLog.objects.create(ip_address="::1")
    AccessFailureLog.objects.create(ip_address="127.0.0.1")
    attempt = AccessAttempt.objects.create(failures_since_start=1)
    apps.get_model("axes.accessattemptexpiration").objects.create(
        access_attempt=attempt, expires_at=now
    )
    return campaign


def everything():
    return {
        model._meta.label_lower: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
    }
