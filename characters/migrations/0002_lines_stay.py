from django.db import migrations

from characters import triggers


class Migration(migrations.Migration):
    dependencies = [("characters", "0001_initial")]
    operations = [migrations.RunPython(triggers.install, triggers.remove)]
