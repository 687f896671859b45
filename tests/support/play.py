"""Sample games, and functions that use a Play page as a player would."""

import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from itlives.admin.moves.issue_text import is_move_title, read_body
from support.game import Game
from support.pulls import move
from support.rumble import RumbleDriver
from support.site import HOSTILE, LONG

HEX = """
- add move: hex
  title: Cast a Hex
  keys:
    target: player
    omen: {is: choice, among: [toad, crow]}
    dataset: number
    children: {is: number, optional: yes}
  cost: {gold: 5}
  effects:
    - lose: {target.gold: dataset}
"""
TRICKY = f"{HOSTILE} # no: “curly” 'x'\u00a0\u2028 \\n 🧟"


def castle_game():
    """Return a running Round with parts on sale, a Lab in danger and a Move from a Change."""
    game = Game()
    game.start("gold >= 500")
    game.join("alice", "bob")
    game.decree("alice", "grant: [wheel, strong arm]\nset: {torches: 8}")
    game.decree("bob", "grant: [metal torso, wheel]")
    game.send_all(move("bob", "sell\npart: p15\nprice: 30", "sell\npart: p16\nprice: 45"))
    game.change(HEX)
    return game


def match_with_powers():
    """Return a Match in Round 1. alice has 90 Energy, and a Power with each kind of box."""
    driver = RumbleDriver().open("alice", "bob", LONG)
    driver.play("alice", "adopt-power", power="Gathering Storm")
    driver.play("alice", "adopt-power", power="Chain Lightning")
    driver.play("bob", "create-power", name=HOSTILE, text=f"{TRICKY}</p><script>pwn()</script>")
    leech = {"spend": "x", "target": "opponent", "uses-a-round": "1"}
    leech["clauses"] = [{"on": "use", "effects": {"hit": {"target": "x"}}}]
    driver.play("bob", "create-power", name=LONG, text=LONG * 3, form=leech)
    driver.begin()
    driver.close(alice={"bid s1": 1, "bid s2": 2, "bid s3": 3, "bid s4": 4})
    return driver


def settled(page):
    """Wait until the engine has started or failed, and has answered all that the page asked."""
    page.wait_for_function(
        """() => document.querySelector('[data-engine-status]')?.dataset.engineStatus !== ''
            && !document.querySelector('[aria-busy=true]')"""
    )
    return page


def offer(page, name):
    """Open the form for a Move, and return it."""
    form = settled(page).locator(f"[data-offer={name}]").first
    if not form.evaluate("details => details.open"):
        form.locator("summary").first.click()
    form.locator("[data-add]").wait_for()
    settled(page)
    return form


def choose(form, /, **keys):
    """Fill in an open form."""
    for key, value in keys.items():
        name = key.rstrip("_").replace("_", "-")
        controls = form.locator(f"[name={name}]")
        has_engine = not form.page.locator("[data-engine-status=failed]").count()
        if has_engine and form.locator(f"[data-script] [name={name}]").count():
            form.get_by_role("button", name="Edit as").wait_for()
        if not controls.first.is_visible():
            form.get_by_text("Say something" if key in ("say", "only_if") else "Edit as").click()
        match controls.first.evaluate("control => control.type"):
            case "select-one":
                controls.select_option(value)
            case "radio" | "checkbox":
                controls.and_(form.page.locator(f"[value={json.dumps(value)}]")).check()
            case _:
                controls.fill(value)
        settled(form.page)
    return form


def add(page, move_name, **keys):
    """Fill in the form for a Move, and add the Move to the outbox."""
    form = choose(offer(page, move_name), **keys)
    form.locator("[data-add]").click()
    settled(page)
    return form


def fill_in(page, move_name, orders):
    """Type sealed orders into their boxes, and empty any box that `orders` leaves out."""
    form = offer(page, move_name)
    for box in form.locator("[data-box]").all():
        text = str(orders.get(box.get_attribute("data-box"), ""))
        if box.input_value() != text:
            box.fill(text)
    settled(page)
    return form


def seal(page, move_name, orders):
    form = fill_in(page, move_name, orders)
    form.locator("[data-add]").click()
    expect(form.get_by_role("status")).to_contain_text("Added")
    return sent(page)


def sent(page):
    """Return the path and the text of the file in the page's Send link."""
    send = settled(page).get_by_role("link", name="Send on GitHub")
    return file_in_link(send.get_attribute("href"))


def file_in_link(url):
    link = urlsplit(url)
    assert link[:3] == ("https", "github.com", "/mary/castle/issues/new")
    query = parse_qs(link.query)
    assert is_move_title(query["title"][0])
    file = read_body(query["body"][0])
    return file.path, file.content.decode()


def land(repo, login, path, text):
    """Commit a file, check it and merge it. Return its entries, which must all be played."""
    repo.branch("pull", {path: text.encode()})
    repo.itlives("check", "--base", "main", "--head", "pull", "--actor", login)
    repo.merge("pull")
    entries = [entry for entry in repo.json("log") if entry["path"] == path]
    assert {entry["status"] for entry in entries} == {"played"}
    return entries


def copied(page):
    """Press Copy, and return the file's path and text."""
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    return sent(page)
