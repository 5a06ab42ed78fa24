import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.needs import missing
from tests.support.processes import serving

BROWSERS = (
    os.environ.get("CHROMIUM", ""),
    *("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# club.test is this computer too, but unlike localhost is an origin that the browser does not trust.
_HOSTS = "MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
OFFLINE += ["--no-proxy-server", f"--host-resolver-rules={_HOSTS}"]
expect.set_options(timeout=30_000)


# Not for the whole run: while Playwright is open, Django refuses to touch the database.
@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None) or missing("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=Path(path), args=OFFLINE)


@pytest.fixture
def new_page(browser):
    """Opens pages, each with its own cookies. A script error on any of them fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def empty_site(tmp_path):
    with serving(tmp_path / "home") as site:
        yield site
