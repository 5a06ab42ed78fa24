"""What every screen must pass."""

from axe_playwright_python.sync_playwright import Axe

_OPTIONS = {"runOnly": ["wcag2a", "wcag2aa", "wcag21aa"], "resultTypes": ["violations"]}


def overflow(page):
    is_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [(page.url, "too wide")] if is_wide else []


def faults(page):
    found = Axe().run(page, options=_OPTIONS).response["violations"]
    return overflow(page) + [(page.url, each["id"], each["nodes"][0]["html"]) for each in found]
