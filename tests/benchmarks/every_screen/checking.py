"""Opens each screen in Chromium, and says what is wrong with it."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tests.browser.conftest import BROWSERS, OFFLINE
from tests.support.needs import program
from tests.support.screens import overflow

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}
_UNFOLD = "document.querySelectorAll('details').forEach(each => each.open = true)"


def check(site, screens):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program(*BROWSERS), args=OFFLINE)
        with browser.new_context(**PHONE) as context:
            context.set_default_timeout(120_000)
            for screen in screens:
                context.clear_cookies()
                for name, value in screen.cookies.items():
                    context.add_cookies([{"name": name, "value": value, "url": site}])
                with context.new_page() as page:
                    for fault in dict.fromkeys(_faults(page, site, screen)):
                        yield f"{screen.address} as a {screen.role}: {fault}"


def _faults(page, site, screen):
    address, errors = site + screen.address, []

    def note(message):
        # An error page's own status is no fault.
        is_own_status = message.location["url"] == address and "status of 4" in message.text
        if message.type == "error" and not is_own_status:
            errors.append(f"console: {message.text} {message.location['url']}")

    page.on("console", note)
    page.on("pageerror", lambda error: errors.append(f"script: {error.message}"))
    if (reply := screen.reply) is not None:
        answer = {
            "status": reply.status_code,
            "headers": dict(reply.items()),
            "body": reply.content,
        }
        page.route(lambda url: url == address, lambda route: route.fulfill(**answer), times=1)
    page.goto(address)
    if screen.address.startswith("/t/"):
        page.locator("#round").wait_for()
    page.evaluate(_UNFOLD)
    yield from ("too wide" for _ in overflow(page))
    yield from _serious(page, "light")
    yield from _serious(page, "dark", runOnly=["color-contrast", "link-in-text-block"])
    yield from errors


def _serious(page, scheme, **options):
    page.emulate_media(color_scheme=scheme)
    found = Axe().run(page, options={"resultTypes": ["violations"], **options})
    for rule in found.response["violations"]:
        if rule["impact"] in ("serious", "critical"):
            yield f"{rule['id']} in {scheme}, at {rule['nodes'][0]['html'][:150]}"
