"""Static files, named by their content so that browsers keep them for good."""

from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Libraries ship megabytes that no page of Renown loads.
UNUSED = ["*.map", "redoc", "rest_framework"]


class Storage(CompressedManifestStaticFilesStorage):
    # Only a stylesheet's url(). Django would also follow source maps, which are left out.
    patterns = (("*.css", (r"""(?P<matched>url\("(?P<url>.*?)"\))""",)),)


def collect() -> None:
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
