import re
from html.parser import HTMLParser

import pytest
from django.utils.translation import trans_real

from tests.support.club import enter, pair_id, play_board, start
from tests.support.routes import routes
from tournament.actions.clubs import edit_club
from tournament.actions.names import name_player
from tournament.reports.kinds import PAIRS_BUILDERS as BUILDERS

# User names, notation and the names of keys are the same in every language.
UNTRANSLATED = {"dora", "Enter", "PgUp", "PgDn", "Ctrl", "LATE"}


class Words(HTMLParser):
    """The words that a reader sees or hears."""

    def __init__(self, html):
        super().__init__()
        self.text, self.tag = "", None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tag = tag
        spoken = [v for k, v in attributes if k == "aria-label" or (k[:5] == "data-" and " " in v)]
        self.text += " " + " ".join(spoken)

    def handle_data(self, data):
        if self.tag not in ("script", "pre"):
            self.text += " " + data


@pytest.fixture
def everything_translates_to_dots(monkeypatch):
    def dots(text):
        return re.sub(r"%\(\w+\)[sd]|([A-Za-z])", lambda found: "•" if found[1] else found[0], text)

    catalogue = trans_real.DjangoTranslation
    monkeypatch.setattr(catalogue, "gettext", lambda self, text: dots(text))
    monkeypatch.setattr(catalogue, "ngettext", lambda self, one, many, count: dots(many))


def test_every_string_on_the_site_is_marked(club, director, client, everything_translates_to_dots):
    edit_club(club, None, name="桥社")
    event = start(club, name="周四")
    name_player(event, None, pair_id(event, 1), 0, "陈")
    play_board(event, 1, ["4SN=", "A+", "PASS"])
    play_board(event, 2, ["NP", "LATE", "NS: 620 | EW: 170"])
    enter(event, 1, 1, "170", seen="old")
    addresses = [address for route, address in routes() if route.name != "club"]
    addresses += [f"/events/{event.pk}/{kind}.csv" for kind in BUILDERS]
    addresses += ["/events/new/?pairs=15&boards=24", f"/events/{event.pk}/entry/?round=1"]
    english = {}
    for reader in (director, client):
        for address in addresses:
            response = reader.get(address)
            if response.status_code in (200, 404) and "json" not in response["Content-Type"]:
                words = set(re.findall("[A-Za-z]{3,}", Words(response.text).text)) - UNTRANSLATED
                english |= dict.fromkeys(words, address)
    assert english == {}
