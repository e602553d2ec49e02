import hashlib
import io
import json
import zipfile

from campaign.archive.reading import read_campaign
from campaign.archive.services import restore_campaign
from campaign.archive.writing import write_campaign


def exported(campaign):
    write_campaign(campaign.id, file := io.BytesIO())
    return file.getvalue()


def resealed(document):
    """An edited file, with its checksum made anew as docs/campaign-file.md says."""
    checksum = hashlib.sha256()
    for name in sorted(document["tables"]):
        for row in document["tables"][name]:
            line = json.dumps(row, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
            checksum.update(line.encode(errors="replace"))
    return json.dumps(document | {"sha256": checksum.hexdigest()}).encode()


def contents(path):
    with zipfile.ZipFile(path) as file:
        return {name: file.read(name).decode() for name in file.namelist()}


def restored(data, user, **options):
    return restore_campaign(contents=read_campaign(data), user=user, **options)
