from django.db import migrations


def follow_amendments(apps, _editor):
    """An approved request now names the event that stands in place of its first."""
    requests = apps.get_model("requests", "Request").objects
    while amended := requests.filter(event__replacements__isnull=False).values_list(
        "id", "event__replacements"
    ):
        for request, event in amended:
            requests.filter(id=request).update(event=event)


class Migration(migrations.Migration):
    dependencies = [("requests", "0001_initial")]

    operations = [migrations.RunPython(follow_amendments, migrations.RunPython.noop)]
