"""One reading page of each kind in three browsers, at 320 px and in the dark theme."""

import re
from contextlib import contextmanager

import pytest
from selenium.webdriver.common.by import By

from support import other_browsers
from support.browser import AXE, serve_folder
from support.reading import FAULTLESS, HEIGHT, INSPECT, RECORD_ERRORS, WIDTH, one_of_each_kind

pytestmark = pytest.mark.sweep

# A window of Firefox or WebKit can't be as narrow as a phone, and a frame can.
_LOAD_IN_FRAME = f"""const [url, done] = arguments
const frame = Object.assign(document.createElement("iframe"), {{ src: url, onload: () => done() }})
frame.style = "border: 0; width: {WIDTH}px; height: {HEIGHT}px"
document.documentElement.style.colorScheme = "light dark"
document.body.replaceChildren(frame)"""


@contextmanager
def in_chromium(browser):
    size = {"width": WIDTH, "height": HEIGHT}
    with browser.new_context(viewport=size, color_scheme="dark") as context:
        page = context.new_page()

        def inspect(url, with_axe):
            page.goto(url)
            if with_axe:
                page.evaluate(AXE)
            return page.evaluate(INSPECT, not with_axe)

        yield inspect


@contextmanager
def in_other_browser(name, host):
    with getattr(other_browsers, name)(host, dark=True) as driver:
        driver.set_script_timeout(120)
        driver.get(host)

        def inspect(url, with_axe):
            driver.switch_to.default_content()
            driver.execute_async_script(_LOAD_IN_FRAME, url)
            driver.switch_to.frame(driver.find_element(By.TAG_NAME, "iframe"))
            if with_axe:
                driver.execute_script("window.eval(arguments[0])", AXE)
            return driver.execute_script(f"return ({INSPECT})(arguments[0])", not with_axe)

        yield inspect


@pytest.mark.parametrize("browser", ["chromium", "firefox", "webkit"])
def test_each_kind_of_page_fits_and_passes_axe(request, browser, root, exhibition, nomic):
    paths = {
        kind: f"{repo.path.relative_to(root).as_posix()}/site/{address}"
        for repo in (nomic, exhibition)
        for kind, address in one_of_each_kind(repo).items()
    }
    main_kinds = {".", "ndays/N", "ledger", "games/NAME", "sourcery/duels/N", "manual"}
    assert main_kinds <= paths.keys()
    # axe is slow, and judges markup and colours, which are the same in every browser.
    for_axe = paths.keys() if browser == "chromium" else main_kinds
    # The front page begins with a remembered player's news.
    ledger = re.search('data-ledger="(.*?)"', (exhibition.path / "site/index.html").read_text())[1]
    remember = f"""<script>localStorage["itlives:{ledger}:player"] = '"igor_bot"'</script>"""
    with serve_folder(root, first_in_head=RECORD_ERRORS + remember) as host:
        if browser == "chromium":
            session = in_chromium(request.getfixturevalue("chromium"))
        else:
            session = in_other_browser(browser, host)
        with session as inspect:
            faults = [
                f"{path}: {name} is {value}"
                for kind, path in paths.items()
                for name, value in inspect(f"{host}/{path}", kind in for_axe).items()
                if value != FAULTLESS[name]
            ]
    assert not faults, "\n".join(faults)
