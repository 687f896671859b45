"""The main path with the real engine, and the Back button, in Firefox and in WebKit."""

import time

import pytest
import yaml
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import (
    url_contains,
    visibility_of_element_located,
)
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from support import other_browsers
from support.browser import serve_folder
from support.engine_site import require_runtime
from support.play import file_in_link

pytestmark = pytest.mark.sweep


@pytest.fixture
def real_host(root):
    with serve_folder(root, "real") as url:
        yield url


@pytest.fixture(params=["firefox", "webkit"])
def driver(request, real_host):
    with getattr(other_browsers, request.param)(real_host) as driver:
        yield driver


def test_a_player_sends_two_moves_and_a_visitor_practises(driver, real_host, root, castle):
    require_runtime()
    site = f"{real_host}/{castle.path.relative_to(root).as_posix()}/site"

    def shown(selector, text=""):
        """Wait until the engine is idle and an element shows the text, and return the element."""

        def find(_):
            if driver.find_elements(By.CSS_SELECTOR, "[aria-busy=true]"):
                return None
            elements = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((it for it in elements if it.is_displayed() and text in it.text), None)

        return WebDriverWait(driver, 60, 0.1, [StaleElementReferenceException]).until(
            find, selector
        )

    def tap(selector):
        element = shown(selector)
        # The driver would scroll it only to the edge, where a bar covers it.
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    driver.get(f"{site}/play/alice/")
    shown("#open", "Open to you")
    for move, forecast in (("intimidate", "For certain"), ("attack", "%")):
        tap(f"[data-offer={move}] > summary")
        shown(f"[data-offer={move}] [data-forecast]", forecast)
        tap(f"[data-offer={move}] [data-add]")
        shown(f"[data-offer={move}] [data-note]", "Added")
    _, text = file_in_link(shown("[data-send]").get_attribute("href"))
    assert list(yaml.safe_load_all(text)) == [
        {"player": "alice", "move": "intimidate"},
        {"player": "alice", "move": "attack", "target": "bob"},
    ]

    driver.get(f"{site}/practice/")
    tap("[data-offer=join] > summary")
    tap("[data-offer=join] [data-add]:enabled")
    assert shown("[data-drawn=news]", "visitor joined")


def test_controls_agree_with_the_page_after_back(driver, real_host, root, four_games):
    site = f"{real_host}/{four_games.path.relative_to(root).as_posix()}/site"
    wait = WebDriverWait(driver, 30, 0.1)

    def find(selector):
        return wait.until(visibility_of_element_located((By.CSS_SELECTOR, selector)))

    def state(control):
        status = driver.find_element(By.CSS_SELECTOR, "article form [role=status]")
        return find(control).get_property("value"), status.text, driver.current_url

    changed = {}
    for address, control, change in (
        ("market/", "[name=type]", lambda it: Select(it).select_by_value("torso")),
        ("players/igor_bot/", "[name=game]", lambda it: Select(it).select_by_value("rumble")),
        ("rounds/1/", "[type=range]", lambda it: it.send_keys(Keys.HOME)),
    ):
        driver.get(f"{site}/{address}")
        change(find(control))
        wait.until(url_contains("?"))
        before = state(control)
        find(".md-logo").click()
        find(".il-front__race")
        driver.back()
        find(control)
        time.sleep(0.5)  # WebKit resets a control some time after it shows the page again.
        if state(control) != before:
            changed[address] = before, state(control)
    assert changed == {}
