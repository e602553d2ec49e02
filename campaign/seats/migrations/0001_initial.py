import django.db.models.deletion
from django.db import migrations, models

import campaign.models.base
import campaign.seats.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PartyLink",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaign.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=campaign.seats.models.new_code, max_length=32, unique=True
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["code"],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign",), name="one_party_link")
                ],
            },
        ),
    ]
