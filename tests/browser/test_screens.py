"""Every screen, at phone and laptop width, light and dark."""

from itertools import cycle

from tests.support.keyboard import become_director
from tests.support.processes import serving
from tests.support.screens import faults, overflow

SCREENS = [
    "events/new/matches/?format=swiss-teams&entries=11",
    *(
        f"events/3/{page}"
        for page in ("", "desk/", "entries/", "entry/", "draw/", "cross-table/", "matches/1/entry/")
    ),
    *("", "login/", "club/", "club/players/", "club/players/1/", "club/staff/", "nowhere/"),
    *("events/new/?pairs=17&boards=27", "events/import/"),
    *(
        f"events/2/{page}"
        for page in ("", "desk/", "names/", "entry/", "entry/?round=5", "settings/")
    ),
    *(f"events/1/{page}" for page in ("recap/", "travelers/", "entries/3/", "boards/3/?pair=3")),
    *(f"events/2/repairs/{slug}/" for slug in ("adjusted-score", "edit-movement")),
    *("events/1/check/", "events/2/history/?everything"),
    "events/new/individual/?players=13&boards=24",
    "events/new/preview/?plan=howell:8:7:4:1",
    "events/new/sections/?pairs=27&sections=2&boards=21",
    "events/2/next-session/?sections=1&boards=24&seating=seeded",
]


def test_screens_fit_and_pass_axe(tmp_path, new_page):
    with serving(tmp_path, "--demo") as site:
        laptop = new_page(viewport={"width": 1280, "height": 800})
        become_director(laptop, site)
        phone = new_page(
            viewport={"width": 390, "height": 800},
            color_scheme="dark",
            storage_state=laptop.context.storage_state(),
        )
        found = []
        # axe is slow, so the two take turns at it.
        for screen, checks in zip(SCREENS, cycle([(faults, overflow), (overflow, faults)])):
            for page, check in zip((laptop, phone), checks, strict=True):
                page.goto(f"{site.address}/{screen}")
                found += check(page)
        assert found == []
