"""The files in a release's folder, and what is compared in them."""

import csv
import json
import lzma
import re
from pathlib import Path

FOLDER = Path(__file__).parent
DATABASE, ARCHIVES, EXPECTED = "database.sqlite3.xz", "archives.json.xz", "expected.json.xz"
INTERFACE = "interface.txt.xz"
RELEASES = sorted(path.parent.name for path in FOLDER.glob(f"*/{DATABASE}"))


def read(release, name):
    return lzma.decompress((FOLDER / release / name).read_bytes())


def archives(release):
    """Each event's, exactly as it was exported. Together they compress far better."""
    return {name: text.encode() for name, text in json.loads(read(release, ARCHIVES)).items()}


def expected(release):
    return json.loads(read(release, EXPECTED))


def figures(client, address):
    """A CSV download's cells that are numbers, so that its wording is free to change."""
    response = client.get(address)
    assert response.status_code == 200, address
    rows = csv.reader(response.text.splitlines())
    found = ([cell for cell in row if re.fullmatch(r"[-+−=]?[\d.]+[%=]?", cell)] for row in rows)
    return [row for row in found if row]
