import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import campaign.models.base


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
        ("characters", "0002_lines_stay"),
    ]

    operations = [
        migrations.CreateModel(
            name="Artifact",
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
                ("name", models.CharField(max_length=200)),
                ("appearance", models.CharField(blank=True, max_length=200)),
                ("description", models.TextField(blank=True)),
                ("gm_note", models.TextField(blank=True)),
                ("tags", models.JSONField(default=list)),
                ("tech_level", models.PositiveSmallIntegerField(null=True)),
                ("complexity", models.PositiveSmallIntegerField(null=True)),
                ("value_points", models.PositiveBigIntegerField(null=True)),
                ("value_ranks", models.PositiveSmallIntegerField(null=True)),
                ("price", models.PositiveBigIntegerField(null=True)),
                ("catalog", models.CharField(blank=True, max_length=50)),
                ("category", models.CharField(blank=True, max_length=40)),
                ("caliber", models.PositiveSmallIntegerField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("quantity", models.PositiveIntegerField(default=0)),
                ("identified", models.BooleanField(default=True)),
                ("functional", models.BooleanField(default=True)),
                ("powered", models.BooleanField(default=True)),
                ("has_ammunition", models.BooleanField(default=True)),
                ("traits", models.JSONField(default=dict)),
                ("found", models.JSONField(default=dict)),
                ("overruled", models.JSONField(default=dict)),
                (
                    "adventure",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.adventure",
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
                (
                    "holder",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "split_from",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="artifacts.artifact",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Gift",
            fields=[
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaign.event",
                    ),
                ),
                ("quantity", models.PositiveIntegerField()),
                ("day", models.PositiveIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("void", models.BooleanField(default=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("paid", "Paid"),
                            ("unknown", "Unknown"),
                            ("discovered", "Discovered"),
                        ],
                        default="paid",
                        max_length=10,
                    ),
                ),
                (
                    "artifact",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="artifacts.artifact",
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
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "community",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.community",
                    ),
                ),
            ],
            options={
                "ordering": ["day", "number", "event__revision"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Loan",
            fields=[
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaign.event",
                    ),
                ),
                ("quantity", models.PositiveIntegerField()),
                ("day", models.PositiveIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("void", models.BooleanField(default=False)),
                ("name", models.CharField(max_length=200)),
                ("price", models.PositiveBigIntegerField()),
                ("outcome", models.CharField(blank=True, max_length=10)),
                ("debt", models.PositiveBigIntegerField(default=0)),
                (
                    "base",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.base",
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
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "community",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.community",
                    ),
                ),
            ],
            options={
                "ordering": ["day", "number", "event__revision"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="artifact",
            name="loan",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="artifacts.loan",
            ),
        ),
        migrations.CreateModel(
            name="OwnEntry",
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
                ("name", models.CharField(max_length=200)),
                ("appearance", models.CharField(blank=True, max_length=200)),
                ("description", models.TextField(blank=True)),
                ("gm_note", models.TextField(blank=True)),
                ("tags", models.JSONField(default=list)),
                ("tech_level", models.PositiveSmallIntegerField(null=True)),
                ("complexity", models.PositiveSmallIntegerField(null=True)),
                ("value_points", models.PositiveBigIntegerField(null=True)),
                ("value_ranks", models.PositiveSmallIntegerField(null=True)),
                ("price", models.PositiveBigIntegerField(null=True)),
                ("retired", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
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
                "verbose_name_plural": "own entries",
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Purse",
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
                ("domars", models.BigIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "character",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["character__created_at"],
            },
        ),
        migrations.AddConstraint(
            model_name="artifact",
            constraint=models.CheckConstraint(
                condition=models.Q(("value_points", None), ("value_ranks", None), _connector="OR"),
                name="artifact_has_one_value",
            ),
        ),
        migrations.AddConstraint(
            model_name="ownentry",
            constraint=models.CheckConstraint(
                condition=models.Q(("value_points", None), ("value_ranks", None), _connector="OR"),
                name="ownentry_has_one_value",
            ),
        ),
        migrations.AddConstraint(
            model_name="purse",
            constraint=models.UniqueConstraint(
                condition=models.Q(("character", None)),
                fields=("campaign",),
                name="one_party_purse",
            ),
        ),
    ]
