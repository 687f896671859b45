"""The Nday that a Round's slider shows is kept in the address."""

from playwright.sync_api import expect


def test_back_reload_and_a_shared_link_keep_the_nday(visit, four_games):
    page = visit(four_games, "rounds/1/?nday=4")
    table, slider = page.locator("#round-1"), page.get_by_role("slider", name="Nday")
    expect(table).to_contain_text("Nday 4,")
    page.get_by_role("button", name="The Nday before").click()
    assert page.url.endswith("/rounds/1/?nday=3")
    page.get_by_role("link", name="The gazette of Nday 3").click()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(table).to_contain_text("Nday 3,")
        expect(slider).to_have_attribute("aria-valuetext", "Nday 3")
    page.evaluate("location.hash = 'race'")
    slider.press("Home")
    page.go_back()
    expect(table).to_contain_text("Nday 3,")
    slider.press("End")
    assert page.url.endswith("/rounds/1/")
    page.goto("./rounds/1/?nday=999")
    expect(table).to_contain_text("The final Creatures")
