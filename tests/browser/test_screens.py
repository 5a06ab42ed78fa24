"""Every screen, at phone and laptop width, light and dark."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.keyboard import become_director, submit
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


@pytest.fixture(scope="module")
def demo(tmp_path_factory, browser):
    """The address of a made-up club, and its director's cookies."""
    with serving(tmp_path_factory.mktemp("home"), "--demo") as site, browser.new_context() as desk:
        become_director(desk.new_page(), site)
        yield site.address, desk.storage_state()


def test_screens_fit_and_pass_axe(demo, new_page):
    address, director = demo
    laptop = new_page(viewport={"width": 1280, "height": 800}, storage_state=director)
    phone = new_page(
        viewport={"width": 390, "height": 800},
        color_scheme="dark",
        storage_state=director,
    )
    found = []
    # axe is slow, so the two take turns at it.
    for screen, checks in zip(SCREENS, cycle([(faults, overflow), (overflow, faults)])):
        for page, check in zip((laptop, phone), checks, strict=True):
            page.goto(f"{address}/{screen}")
            found += check(page)
    assert found == []


def test_a_laptop_and_a_phone_keep_one_score_pad(demo, new_page):
    address, director = demo
    laptop = new_page(storage_state=director)
    laptop.goto(address)
    laptop.get_by_role("link", name="Social table").click()
    laptop.get_by_label("North", exact=True).focus()
    submit(laptop, "Ann\tBob\tCy\tDi\n")
    expect(laptop.get_by_label("Result")).to_be_focused()
    submit(laptop, "2sn+1\n")

    phone = new_page(viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True)
    phone.goto(laptop.url)
    for name in ("2", "♥", "Doubled", "W", "One trick more"):
        phone.get_by_role("button", name=name, exact=True).tap()
    phone.reload()
    expect(phone.locator("#echo")).to_contain_text("They score 120 below the line and 150 above")
    phone.get_by_role("button", name="Score it").dblclick()
    expect(phone.locator(".paper tfoot b")).to_have_text(["90", "270"])
    expect(phone.get_by_label("Result")).to_be_empty()
    assert faults(phone) == []
