from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0004_heraldry_and_friends"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="event",
            name="draft_lines",
        ),
        migrations.AddField(
            model_name="event",
            name="ruled_at",
            field=models.DateTimeField(default=None, null=True),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("voided_at__isnull", False)),
                fields=["campaign", "voided_at"],
                name="event_voided",
            ),
        ),
    ]
