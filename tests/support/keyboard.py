"""Working the site with no mouse."""

from tests.support.club import PASSWORD


def type_keys(page, text):
    """Tabs and new lines are the Tab and Enter keys."""
    for index, part in enumerate(text.split("\t")):
        if index:
            page.keyboard.press("Tab")
        page.keyboard.type(part)


def tab_to(page, target):
    target.wait_for()
    for _ in range(120):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the Tab key never reaches {target}")


def follow(page, name, role="link"):
    tab_to(page, page.get_by_role(role, name=name, exact=True).first)
    submit(page, "\n")


def submit(page, keys):
    with page.expect_navigation():
        type_keys(page, keys)


def become_director(page, site):
    page.goto(site.setup_link)
    submit(page, f"Baize Lane\tdora\t{PASSWORD}\t{PASSWORD}\n")


def start_pairs(page, pairs, boards):
    follow(page, "New event")
    tab_to(page, page.get_by_label("How many pairs?"))
    submit(page, f"{pairs}\t{boards}\n")
    follow(page, "Play this movement", "button")
