import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from campaign.accounts.services import issue_token
from tests.characters.sheets.samples import as_csv
from tests.support.table import user


@pytest.fixture
def send(table):
    """Uploads rows, text or a file's bytes through the API, and gives the answer's JSON."""
    client = Client(
        headers={"Authorization": f"Bearer {issue_token(user=user('gm'), name='t')[1]}"}
    )

    def upload(sheet, status=201, *, preview=False, answers=None):
        data = as_csv(sheet) if isinstance(sheet, list) else sheet
        file = SimpleUploadedFile("party.csv", data.encode() if isinstance(data, str) else data)
        url = f"/api/v1/campaigns/{table.id}/imports/{'?preview=true' if preview else ''}"
        answer = client.post(url, {"file": file, "answers": json.dumps(answers or {})})
        assert answer.status_code == (200 if preview and status == 201 else status), answer.text
        return answer.json()

    return upload
