from django.db import migrations

from campaign.archive import unknown_supplies


def refer_to_it(apps, schema_editor):
    lots = apps.get_model("artifacts", "Artifact").objects
    caches = apps.get_model("campaign", "Event").objects.filter(kind="cache")
    events = caches.values("kind", "input", "details", "result", "gm_result")
    rows = list(lots.values("id", "split_from", "name", "description"))
    for row in unknown_supplies.mend(events, rows):
        lots.filter(id=row["id"]).update(
            name=row["name"], description=row["description"], made_for=row["made_for"]
        )


class Migration(migrations.Migration):
    dependencies = [("artifacts", "0003_supplies_made_for")]

    operations = [migrations.RunPython(refer_to_it, migrations.RunPython.noop)]
