"""A pad started on the laptop, and kept on a phone that has only its link."""

from playwright.sync_api import expect

from tests.support.keyboard import become_director, submit


def test_a_laptop_and_a_phone_keep_one_pad(empty_site, new_page):
    laptop = new_page()
    become_director(laptop, empty_site)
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
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
