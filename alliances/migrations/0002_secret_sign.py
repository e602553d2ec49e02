from django.db import migrations
from django.db.models import Value
from django.db.models.functions import Replace

SIGN = (
    " One knows another by a cross or ankh, which the middle finger draws on the back"
    " of a clasped hand."
)


def take_the_sign_out_of_the_description(apps, editor):
    communities = apps.get_model("campaign", "Community").objects.using(editor.connection.alias)
    communities.filter(key="restorationists").update(
        description=Replace("description", Value(SIGN))
    )


class Migration(migrations.Migration):
    dependencies = [("alliances", "0001_initial")]

    operations = [
        migrations.RunPython(take_the_sign_out_of_the_description, migrations.RunPython.noop)
    ]
