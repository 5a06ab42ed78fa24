"""Making workbooks, and loading sheets through the site."""

import html
import io
import re
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook, load_workbook


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def workbook(*sheets):
    """Each sheet is a list of rows. A cell that is a tuple has a number format too."""
    book = Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Page {index + 1}")
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, shape = cell if isinstance(cell, tuple) else (cell, None)
                target = sheet.cell(number, column, value)
                target.number_format = shape or target.number_format
    book.remove(book.worksheets[0])
    return saved(book)


def rezipped(content, edit, part="xl/worksheets/sheet1.xml"):
    source, out = zipfile.ZipFile(io.BytesIO(content)), io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            archive.writestr(name, edit(source.read(name)) if name == part else source.read(name))
    return out.getvalue()


def filled_in(content, fill):
    """`fill` is given each row by heading, and says what to type into it."""
    book = load_workbook(io.BytesIO(content))
    rows = list(book.active.iter_rows())
    top = next(index for index, row in enumerate(rows) if row[1].value)
    for row in rows[top + 1 :]:
        cells = {heading.value: cell for heading, cell in zip(rows[top], row, strict=True)}
        for heading, text in (fill({h: cell.value for h, cell in cells.items()}) or {}).items():
            cells[heading].value = text
    return saved(book)


def preview(client, address, content):
    data = content if isinstance(content, bytes) else content.encode()
    return client.post(address, {"file": SimpleUploadedFile("sheet", data)})


def confirm(client, address, shown, **more):
    hidden = dict(re.findall(r'name="(rows|seen)" value="([^"]*)"', shown.content.decode()))
    assert hidden, shown.context["faults"]
    return client.post(address, hidden | more)


def load(client, address, content, **more):
    """Gives the preview."""
    shown = preview(client, address, content)
    assert confirm(client, address, shown, **more).status_code == 302
    return shown


def faults(client, address, content):
    return preview(client, address, content).context["faults"]


def main_text(response):
    page = response.content.decode().partition("<main")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())
