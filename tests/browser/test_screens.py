"""Every screen, at phone and laptop width, light and dark."""

from axe_playwright_python.sync_playwright import Axe

from tests.support.keyboard import become_director
from tests.support.processes import serving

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
        faults = []
        for screen in SCREENS:
            for page in (laptop, phone):
                page.goto(f"{site.address}/{screen}")
                if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                    faults.append((screen, "too wide"))
                found = Axe().run(page, options={"runOnly": ["wcag2a", "wcag2aa", "wcag21aa"]})
                faults += [
                    (screen, v["id"], v["nodes"][0]["html"]) for v in found.response["violations"]
                ]
        assert faults == []
