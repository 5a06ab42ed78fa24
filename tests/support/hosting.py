"""Databases on the tests' PostgreSQL server, and a browser for sites that tests start."""

import re
import secrets
from contextlib import contextmanager
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.support.club import PASSWORD
from tests.support.needs import postgresql

# Six boards at three tables. North-South score 100, 200 and 300 on each.
SHEET = "Board,NS,EW,Result\n" + "".join(
    f"{board},{table},{table + 3},{100 * table}\n" for board in range(1, 7) for table in (1, 2, 3)
)


def sql(url, query):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(query)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def empty_database():
    """Gives its DATABASE_URL."""
    server, name = postgresql(), f"test_{secrets.token_hex(6)}"
    sql(server, f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        sql(server, f"DROP DATABASE {name} WITH (FORCE)")


class Visitor:
    """Keeps its cookies from one server to the next, as a browser behind one proxy would."""

    def __init__(self):
        self.cookies = SimpleCookie()

    def get(self, address, **headers):
        return self._ask("GET", address, None, headers)

    def post(self, address, fields=None, files=None, **headers):
        fields = {"csrfmiddlewaretoken": self.cookies["csrftoken"].value, **(fields or {})}
        if files:
            body, kind = encode_multipart(BOUNDARY, fields | files), MULTIPART_CONTENT
        else:
            body, kind = urlencode(fields), "application/x-www-form-urlencoded"
        return self._ask("POST", address, body, {"Content-Type": kind, **headers})

    def become_director(self, link):
        self.get(link)
        club = {"name": "Baize Lane", "time_zone": "UTC"}
        account = {"username": "dora", "password": PASSWORD, "again": PASSWORD}
        assert self.post(link, club | account).status == 302

    def import_night(self, previewing, storing):
        """Gives the event's path."""
        file = {"file": SimpleUploadedFile("night.csv", SHEET.encode())}
        preview = self.post(f"{previewing.address}/events/import/", files=file)
        confirmed = {"upload": re.search("upload=([-0-9a-f]+)", preview.text)[1], "confirm": ""}
        return self.post(f"{storing.address}/events/import/", confirmed).headers["Location"]

    def _ask(self, method, address, body, headers):
        parts = urlsplit(address)
        cookies = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        connection = HTTPConnection(parts.netloc, timeout=120)
        try:
            path = parts._replace(scheme="", netloc="").geturl()
            connection.request(method, path, body, {"Cookie": cookies, **headers})
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", ()):
                self.cookies.load(cookie)
            text = response.read().decode()
        finally:
            connection.close()
        return SimpleNamespace(status=response.status, headers=response.headers, text=text)
