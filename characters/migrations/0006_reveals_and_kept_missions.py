from django.db import migrations, models


def keep_missions_back(apps, editor):
    """They were recorded when no player could see a draft."""
    events = apps.get_model("campaign", "Event").objects.using(editor.connection.alias)
    for draft in events.filter(kind="award", state="draft", input__type="mission"):
        draft.input.setdefault("hidden", True)
        draft.save(update_fields=["input"])


class Migration(migrations.Migration):
    dependencies = [("characters", "0005_deleted_but_named")]

    operations = [
        migrations.AddField("character", "revealed_at", models.DateTimeField(null=True)),
        migrations.RunPython(keep_missions_back, migrations.RunPython.noop),
    ]
