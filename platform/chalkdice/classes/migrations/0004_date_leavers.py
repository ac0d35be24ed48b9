from django.apps.registry import Apps
from django.db import migrations
from django.utils import timezone


def date_leavers(apps: Apps, schema_editor: object) -> None:
    """When they were removed was not recorded, so a school's period counts from the upgrade."""
    pupils = apps.get_model("accounts", "User").objects.filter(role="pupil")
    pupils.filter(classes=None, left_at=None).update(left_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_cover_and_retention"),
        ("classes", "0003_former_teachers"),
    ]

    operations = [migrations.RunPython(date_leavers, migrations.RunPython.noop, elidable=True)]
