"""An 11-team Swiss with a triangle, and a match that is corrected after the next draw."""

from playwright.sync_api import expect

from tests.support.club import workbook_rows
from tests.support.keyboard import become_director, follow, submit, type_keys


def standings(page):
    rows = workbook_rows(
        page.request.get(page.url.split("/events/")[0] + "/events/1/standings.xlsx").body()
    )
    column = next(row for row in rows if "VPs" in row).index("VPs")
    return {row[2]: round(row[column], 3) for row in rows if isinstance(row[2], int)}


def test_a_swiss_day(empty_site, new_page):
    page, player = new_page(), new_page(viewport={"width": 390, "height": 800})
    become_director(page, empty_site)
    follow(page, "New event")
    follow(page, "Teams or Swiss")
    page.get_by_label("How many teams or pairs?").focus()
    submit(page, "11\n")
    page.get_by_label("Boards a match").fill("8")
    page.get_by_label("Rounds", exact=True).fill("2")
    page.get_by_label("First round").select_option("by-hand")
    page.get_by_label("With an odd number").select_option("short-triangle")
    follow(page, "Start the event", "button")
    follow(page, "Entries")
    page.get_by_label("Team name").first.focus()
    submit(page, "Aces\n")

    follow(page, "Desk")
    follow(page, "Make the draw", "button")
    player.goto(f"{empty_site.address}/events/1/draw/")
    expect(player.get_by_text("The draw appears here once it is made.")).to_be_visible()
    follow(page, "Release the draw", "button")
    expect(player.get_by_role("heading", name="The triangle at table 5")).to_be_visible()

    follow(page, "Enter results")
    type_keys(page, "23\n11")
    expect(page.get_by_text("Aces win by 12 IMPs. Press Enter to save.")).to_be_visible()
    type_keys(page, "\n" + "5\n5\n" * 3 + "6\n0\n" + "0\n2\n" + "1\n1\n")
    expect(page.locator("output", has_text="✓")).to_have_count(7)
    # A slip is put back before the server has answered it.
    held = []
    page.route("**/entry/totals/*/", lambda route: held.append(route), times=1)
    for keys in ("9\n9\n", "23\n11\n"):
        page.locator(".totals input").first.select_text()
        page.keyboard.type(keys)
    with page.expect_response(lambda answer: "home=23" in (answer.request.post_data or "")):
        held[0].continue_()
    expect(page.locator("output").first).to_contain_text("✓ Aces won by 12.")
    # The WBF's scale: 12 IMPs over 8 boards is 14.39. Over 4 boards, +6 and -2 halve to 11.04.
    assert {number: standings(page)[number] for number in (1, 2, 9)} == {
        1: 14.39,
        2: 5.61,
        9: 11.04,
    }

    follow(page, "Desk")
    follow(page, "Draw round 2", "button")
    follow(page, "Release the draw", "button")
    expect(player.get_by_role("heading", name="Round 2")).to_be_visible()
    drawn = player.locator("table").first.inner_text()

    # The boards show that the winner was reversed: -720 on board 4 is 12 IMPs to team 2.
    follow(page, "Enter results")
    follow(page, "1")
    follow(page, "Boards")
    type_keys(
        page, "110\n110\n110\n100-110\n110\n110\n110\n" + "110\n110\n110\n620\n" + "110\n" * 4
    )
    expect(page.locator("#running")).to_contain_text(
        "Team 2 won by 12. IMPs: 0–12. VPs: 5.61–14.39."
    )
    expect(page.locator("#running")).to_contain_text("23–11 was reported")
    expect(page.locator(".rooms tbody tr").nth(3)).to_contain_text("0–12")
    assert (standings(page)[1], standings(page)[2]) == (5.61, 14.39)
    player.reload()
    assert player.locator("table").first.inner_text() == drawn

    follow(page, "Enter results")
    type_keys(page, "3\n0\n" * 7)
    follow(page, "Back to the desk")
    follow(page, "Check the results")
    follow(page, "Make the results final", "button")
    assert round(sum(standings(page).values()), 2) == 2 * 11 * 10
