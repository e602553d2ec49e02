import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="upload",
            name="created_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
    ]
