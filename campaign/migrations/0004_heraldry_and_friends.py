from django.db import migrations, models

from campaign.rules import heraldry


def give_colours_and_emblems(apps, editor):
    communities = apps.get_model("campaign", "Community").objects.using(editor.connection.alias)
    for campaign in set(communities.values_list("campaign", flat=True)):
        rows = list(communities.filter(campaign=campaign))
        heraldry.give_defaults(rows)
        communities.bulk_update(rows, ["colour", "emblem"])


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0003_plans_and_notes"),
    ]

    operations = [
        migrations.AddField(
            model_name="community",
            name="colour",
            field=models.CharField(default="steel", max_length=20),
        ),
        migrations.AddField(
            model_name="community",
            name="emblem",
            field=models.CharField(default="tower", max_length=20),
        ),
        migrations.AddField(
            model_name="community",
            name="friendly_to",
            field=models.ManyToManyField(blank=True, to="campaign.community"),
        ),
        migrations.RunPython(give_colours_and_emblems, migrations.RunPython.noop),
    ]
