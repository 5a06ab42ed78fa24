"""Pinyin in the type-ahead, and keys that belong to an input method."""

from playwright.sync_api import expect

from tests.support.keyboard import become_director
from tests.support.processes import serving

# Safari ends the composition first, and marks the key only by its code.
_KEYS_IGNORED = """box => ["Enter", "Escape", "ArrowDown", "PageDown", "F4"].every((key) =>
  [{ isComposing: true }, { keyCode: 229 }].every((mark) => box.dispatchEvent(
    new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, ...mark }))))"""


def compose(page, box, pinyin, chosen):
    """Chromium's own composition, with the Enter that picks the characters."""
    tools = page.context.new_cdp_session(page)
    box.fill("")
    end = {"selectionStart": len(pinyin), "selectionEnd": len(pinyin)}
    tools.send("Input.imeSetComposition", {"text": pinyin, **end})
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    tools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **enter})
    tools.send("Input.insertText", {"text": chosen})
    assert box.evaluate(_KEYS_IGNORED)
    expect(box).to_be_focused()
    expect(box).to_have_value(chosen)


def test_an_input_method_keeps_its_keys_and_pinyin_offers_a_name(tmp_path, new_page):
    with serving(tmp_path, "--demo") as site:
        page = new_page()
        become_director(page, site)
        page.goto(f"{site.address}/events/2/names/")
        first = page.get_by_role("combobox").first
        compose(page, first, "zeng zhi wei", "曾志伟")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Saved as a visitor")).to_be_visible()

        page.reload()
        for typed in ("zzw", "Zeng Zhiwei", "zhiwei", "志", "志偉"):
            first.fill(typed)
            expect(page.get_by_role("option")).to_have_text(["曾志伟", f"{typed}New visitor"])

        for address, boxes in (("2/entry/", ".sheet:visible input"), ("3/entry/", ".totals input")):
            page = page.context.new_page()
            page.goto(f"{site.address}/events/{address}")
            compose(page, page.locator(boxes).first, "si", "４")
            # The same key without an input method is taken.
            plain = "new KeyboardEvent('keydown', { key: 'Escape', cancelable: true })"
            assert not page.locator(boxes).first.evaluate(f"box => box.dispatchEvent({plain})")
