"""Takes the README's picture of the built exhibition."""

from playwright.sync_api import sync_playwright

from support.browser import launch_chromium, serve_folder
from support.repo import PROJECT

FRAMES = """
<body style="background: #15121a; display: flex; gap: 24px; margin: 0; overflow: hidden">
<iframe src="./" style="border: 0; flex: none; height: 1050px; width: 1280px">
</iframe>
<iframe src="play/igor_bot/" style="border: 0; flex: none; width: 390px">
</iframe>
"""

if __name__ == "__main__":
    with serve_folder(PROJECT / "site", "real") as url, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 1694, "height": 1050})
        page.goto(f"{url}/404.html")
        page.set_content(FRAMES, wait_until="networkidle")
        frames = page.frame_locator("iframe")
        frames.last.get_by_text("Tap a unit.").wait_for(timeout=120_000)
        frames.first.locator(".md-tabs summary", has_text="Games").click()
        page.mouse.move(0, 0)
        page.screenshot(path=PROJECT / ".github/screenshot.png")
