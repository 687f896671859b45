"""Mafia's pages, and the story that any game with secrets tells at its end."""

import gzip
import json
import re
from pathlib import Path

import pytest

from itlives.games.base.pages import pages_of
from itlives.games.mafia.pages import pictures
from itlives.games.mafia.pages.village import Resident
from itlives.games.sentences import sentence
from itlives.site.assets import drawing_addresses
from itlives.site.feed import list_feeds
from itlives.site.link_previews import LinkPreviews
from itlives.site.menu import build_menu
from itlives.site.render import Renderer
from itlives.site.search.catalogue import packed_catalogue
from itlives.site.send_target import SendTarget
from support import secrets
from support.added_games import new_game, proposing
from support.browser import AXE
from support.game import OPEN_2
from support.reading import FAULTLESS, HEIGHT, INSPECT, RECORD_ERRORS, WIDTH
from support.secrets import SecretDriver, Village, open_village
from support.site import HOSTILE, GameWithPages, ParsedPage, broken_links, commit_and_build

FRONT, FIRST = "mafia/", "mafia/games/1/"

JESTER = """
- {alter attribute: role, more-among: jester}
- {add attribute: jokes, title: Jokes told}
- {add attribute: mood, of: game, default: 3}
- {add move: joke, told: told a joke, effects: {gain: {jokes: 1}}}
- {alter phase: day, more-moves: joke, until: highest(accusers) >= 2}
- alter phase: gathering
  more-closing:
    - {pick: chosen, in: players, where: chosen.role == villager, do: {set: {chosen.role: jester}}}
"""

CARDS = """
- {add attribute: rank, of: card}
- {add attribute: taken}
- {add place: deck, seen-by: nobody}
- {add place: hand, of: player, seen-by: owner}
- {add template: card, in: deck, variants: {rank: 1 to 9}, called: "Card {rank}"}
- {add move: open table, by: shelley, requires: not running, effects: {begin: seating}}
- {add move: join}
- {add move: boast, told: boasted of a good hand, effects: {gain: {taken: 1}}}
- add phase: seating
  moves: join
  ndays: 3
  until: count(players) == 2
  closing:
    - {pick: lucky, in: players, do: {note: You are lucky., to: lucky}}
    - {each: member, in: players, do: {draw: 1, from: deck, to: member.hand}}
  then: trick
- {add phase: trick, sealed: yes, moves: boast, ndays: 1}
- {add ending: boasted, when: total(taken) > 0, winners: taken > 0}
"""


def village_with_pages(players=7, material=bytes(32), **keys):
    return open_village(players, material, GameWithPages(OPEN_2), **keys)


def enact(game, proposal):
    (change,) = (it["change"] for it in game.play(proposal)["events"] if "change" in it)
    game.play(f"player: mary\nmove: apply\nchange: {change}")


def lie(village, **line):
    """Announce the true outcome, with its first line altered."""
    keys = village.next_keys()
    outcome = json.loads(keys["outcome"])
    outcome["lines"][0] |= line
    entry = village.game.settle(json.dumps(keys | {"outcome": json.dumps(outcome)}))
    assert entry["status"] == "played", entry["reason"]


def headlines(village):
    stories = village.game.contents().sections["mafia"].stories
    return [story.headline.removeprefix("Mafia: ") for story in stories]


def assert_in_order(text, *parts):
    assert re.search(".*".join(map(re.escape, parts)), text), text


@pytest.mark.sweep
def test_a_ledger_without_mafia_gets_a_short_page_and_no_tab():
    game = GameWithPages(OPEN_2)
    html, contents = game.html("mafia/"), game.contents()
    assert list(html) == [FRONT, "mafia/rulebook/", "mafia/rulebook/history/"]
    assert len(html[FRONT]) < 2_000
    assert "open-game" in html[FRONT] and "practice/?game=mafia" in html[FRONT]
    rulebook = ParsedPage(html["mafia/rulebook/"])
    assert {"move-accuse", "move-new-key", "phase-night"} <= set(rulebook.values("id"))
    assert "Dimitry Davidoff" in rulebook.text
    present = {page.markdown_path for page in contents.pages}
    assert "Mafia" not in str(build_menu(contents, [], present))
    assert not LinkPreviews(contents).pictures


def test_every_move_has_an_icon_and_every_look_has_a_drawing():
    moves = GameWithPages(OPEN_2).ledger.games["mafia"].move_types().values()
    names = {f"scenery#move-{it.name}" for it in moves if it.name != "sealed-order"}
    states = [{}, {"fate": "killed"}, {"accusing": "x", "accusers": "y"}, {"is_awaited": True}]
    states += [{"has_sealed": True}, {"has_won": True, "role": "mafia"}]
    for number in range(200):
        resident = Resident(f"p{number}", **states[number % len(states)])
        names |= {layer.drawing for layer in pictures.home(resident).layers}
    drawn = {name[6:] for name in drawing_addresses() if name.startswith("mafia/")}
    assert names <= drawn
    assert {name for name in drawn - names if name.startswith("art#")} == {"art#plot"}


def test_a_day_tells_accusations_changes_of_mind_and_remarks_in_order():
    village = village_with_pages()
    village.play("alice", "remark", message="Good morning.")
    village.play("bob", "accuse", target="carol", say="She blushed.")
    village.play("dave", "accuse", target="erin")
    village.play("dave", "accuse", target="carol")
    village.play("frank", "accuse", target="bob")
    village.play("frank", "withdraw-accusation")
    html = village.game.html(FRONT)[FRONT]
    assert_in_order(
        ParsedPage(html).text,
        *("carol is 2 accusations from the rope.", "2 of 4 from bob and dave", "Scribe's word"),
        *("Good morning.", "bob accuses carol. That makes 1.", "She blushed."),
        *("dave turns from erin, and accuses carol. That makes 2.", "frank no longer accuses bob."),
    )
    assert "play/?game=mafia&amp;move=accuse" in html
    assert html.count("art.svg#torch") == html.count("art.svg#pose-pointing") == 2


def test_the_panels_show_the_village_and_its_accusations():
    village = village_with_pages(5)
    village.play("bob", "accuse", target="carol")
    ledger, pages = village.game.ledger, pages_of(village.subgame)
    macro = Renderer(village.game.contents(), SendTarget(), True).macro
    position, accusations = (
        ParsedPage(macro("", panel.template, panel.macro, *panel.args)).text
        for panel in (pages.position("bob"), *pages.panels(ledger, ledger, "bob"))
    )
    assert "bob (you) accuses carol" in position
    assert "carol 1 of 3 from bob" in accusations
    assert not list(pages.panels(ledger, ledger, "mary"))


@pytest.mark.sweep
def test_two_deals_give_the_same_pages_and_feeds():
    seen = []
    for material in (bytes(32), b"\x01" * 32):
        village = village_with_pages(8, material, detective="yes", doctor="yes")
        village.play("alice", "accuse", target="bob")
        village.play("bob", "accuse", target="alice")
        village.dawn(2)
        village.scribe()
        orders = {"mafia": "kill", "detective": "investigate", "doctor": "protect"}
        for login in village.living()[1:]:
            village.send(login, orders.get(village.roles[login], "suspect"), target="alice")
        game = village.game
        feeds = [item[1:] for feed in list_feeds(game.contents()) for item in feed.items]
        raw = game.html()
        # The public key and the digest of the Move files differ, and mean nothing.
        html = {at: re.sub(r"\b([0-9a-f]{64}|[0-9a-f]{12})\b", "", it) for at, it in raw.items()}
        seen.append((village.roles, html, feeds))
    (roles, html, feeds), (other_roles, other_html, other_feeds) = seen
    assert roles != other_roles
    assert (html, feeds) == (other_html, other_feeds)
    assert "Night has fallen, and 1 order is awaited." in html[FRONT]
    assert html[FRONT].count("#pose-asleep") == 7
    assert not re.search(r"[\w+/]{200}", "".join(html.values())), "A seal or a note is shown."


@pytest.mark.sweep
def test_the_end_tells_the_whole_story():
    village = village_with_pages(8, fee=10, detective="yes", doctor="yes")
    (boss, ally), (sleuth,), (medic,) = map(village.living, ("mafia", "detective", "doctor"))
    first, second, witness, _ = village.living("villager")
    village.lynch(first)
    orders = {
        boss: ("kill", second, "He knows."),
        sleuth: ("investigate", boss),
        medic: ("protect", sleuth),
        witness: ("suspect", ally),
    }
    village.night(**orders)
    assert sentence(village.game.ledger.entries[-1]).startswith(
        f"The Scribe announced the outcome of Night 1: {second} died in the night (villager); "
    )
    assert "He knows" not in "".join(village.game.html().values())
    village.lynch(boss)
    village.night(**{ally: ("kill", medic), medic: ("protect", medic)})
    village.lynch(ally)
    text = village.game.page(FIRST)
    assert_in_order(
        text,
        *("The village wins.", "won 13 shillings each", f"The Mafia were {boss} and {ally}."),
        *("checked every announcement and note", f"Note to {sleuth}: Your role is detective."),
        *(f"{first} was lynched (villager).", f"The count: 5 against {first}.", "Night 1"),
        *(f'{boss} wrote to the Mafia, "He knows."', f"Note to {sleuth}: {boss} is Mafia."),
        *(f"{witness} suspected {ally}, rightly.", f"{second} died in the night", "Night 2"),
        *(f"{medic} was saved.", "The village woke to find nobody dead.", "Day 3"),
    )
    assert text.count("He knows") == 1 and "Afterwards" not in text
    assert headlines(village) == [
        *("a village opens its gates", "8 players learn their roles"),
        *(f"the village lynches {first}", f"{second} is found dead"),
        *(f"the village lynches {boss}, one of the Mafia", "nobody dies in the night"),
        *(f"the village lynches {ally}, one of the Mafia", "the village wins game 1"),
    ]
    catalogue = json.loads(gzip.decompress(packed_catalogue(village.game.contents(), True)))
    assert ["Mafia, game", "mafia/games/{}/", [1]] in catalogue["series"]
    village.open(5)
    assert_in_order(village.game.page(FRONT), "Game 2", "Nobody is accused", "Past games", "Game 1")
    assert village.game.page(FIRST).startswith(text[:-20])


@pytest.mark.sweep
def test_hostile_text_stays_text_and_a_lie_is_shown_beside_the_truth():
    village = village_with_pages(5, fee=10)
    (boss,), (first, second, *_) = village.living("mafia"), village.living("villager")
    village.play(boss, "remark", message=HOSTILE, say=HOSTILE)
    village.dawn(2)
    village.scribe()
    village.send_orders(**{boss: ("kill", first, HOSTILE)})
    lie(village, text=HOSTILE, subject=HOSTILE, facts={"role": HOSTILE})
    running = village.game.html()
    village.accuse_together(second)
    lie(village, player="mary", event="killed", facts={"role": 7})
    village.scribe()
    village.night(**{boss: ("kill", village.living("villager")[0])})
    ended = village.game.html()
    for html in (*running.values(), *ended.values()):
        page = ParsedPage(html)
        assert not page.values("onerror") and not page.values("onclick")
    assert ParsedPage(running[FIRST]).text.count(HOSTILE) == 4
    assert_in_order(
        ParsedPage(ended[FIRST]).text,
        *("The game is void.", "announcement for Night 1 was false", "every fee went back"),
        *(f'wrote to the Mafia, "{HOSTILE}"', f"The true outcome: {first} died in the night"),
    )
    assert "all were true" not in ended[FIRST]
    assert headlines(village)[-1] == "game 1 is void"


@pytest.mark.sweep
def test_games_that_end_early_say_why_and_show_no_roles():
    village = Village(GameWithPages(OPEN_2))
    village.play("mary", "open-game", players=6, fee=5, doctor="yes")
    village.scribe()
    village.enter("alice", "bob")
    front = village.game.page(FRONT)
    assert_in_order(front, "room for 4 more", "The fee is 5 shillings.", "has a Doctor", "Enter")
    village.dawn(3)
    village.scribe()
    village.open(5).play("mary", "abandon-game", reason="Rain.")
    village.scribe()
    village.open(5).accuse_together("alice")
    village.dawn(5)
    village.play("mary", "open-game")
    village.play("mary", "abandon-game", reason="Snow.")
    lapsed, abandoned, void, empty = (village.game.page(f"mafia/games/{n}/") for n in (1, 2, 3, 4))
    assert_in_order(lapsed, "Too few players.", "every fee went back")
    assert_in_order(abandoned, "Abandoned.", "revealed the secret", "Day 1", 'saying "Rain."')
    assert_in_order(void, "waited 5 Ndays for its Scribe", "never revealed", "never announced")
    assert 'saying "Snow."' in empty
    assert not re.search("villager|role is|The Mafia was", lapsed + void)


@pytest.mark.sweep
def test_a_change_waits_for_the_end_and_then_its_role_and_move_are_shown():
    village = village_with_pages(5)
    game = village.game
    enact(game, proposing(JESTER, "mafia"))
    assert "Other rules are waiting." in game.page("mafia/rulebook/")
    village.lynch(*village.living("mafia"))
    assert "Other rules" not in game.page("mafia/rulebook/")
    (jester,) = village.open(7).living("jester")
    accuser = village.living("villager")[0]
    village.play(jester, "joke")
    village.play(accuser, "accuse", target=jester)
    front = game.page(FRONT)
    assert_in_order(front, f"{jester} is the most accused.", "Joke", "Mood: 3", "told a joke")
    assert "Jokes told" in front and "1 of 4" not in front
    village.play(village.living("mafia")[0], "accuse", target=jester)
    village.scribe()
    html = game.html(FRONT)[FRONT]
    assert f"{jester} was lynched (jester)." in html and 'scenery.svg#role"' in html


@pytest.mark.sweep
def test_an_added_game_with_secrets_tells_its_story():
    game = GameWithPages(OPEN_2)
    enact(game, new_game(CARDS, "players: 2"))
    table = SecretDriver(game, "toy")
    table.play("mary", "open-table")
    table.scribe()
    table.enter("alice", "bob", move="join")
    table.scribe()
    running = game.page("games/toy/")
    assert "only the Scribe's word" in running and not re.search(r"Card \d", running)
    table.send("alice", "boast")
    table.send("bob", "boast")
    table.scribe()
    for address in ("games/toy/", "games/toy/stories/1/"):
        parts = ("all were true", "Seating", "Card", "You are lucky.", "alice boasted of a good")
        assert_in_order(game.page(address), *parts)


def test_the_built_pages_fit_a_phone_and_pass_axe(root, visit, monkeypatch):
    monkeypatch.setattr(secrets, "NAMES", [f"{'w' * 36}-{n:02}" for n in range(20)])
    village = village_with_pages(5, fee=10)
    (boss,), (first, second, third, _) = village.living("mafia"), village.living("villager")
    village.play(first, "remark", message=HOSTILE + "W" * 200)
    village.lynch(first)
    village.night(**{boss: ("kill", second, HOSTILE)})
    village.lynch(third)
    village.open(20)
    for login in village.living()[1:11]:
        village.play(login, "accuse", target=village.living()[0])
    repo = commit_and_build(village.game, root / "mafia")
    assert not list(broken_links(repo))

    site = repo.path / "site"
    for address in (FRONT, FIRST):
        tags = {it.get("property"): it.get("content") for _, it in page_at(site, address).tags}
        assert tags["og:title"].startswith("Mafia, game")
        assert (site / "assets/previews" / Path(tags["og:image"]).name).stat().st_size < 150_000
    page = visit(repo, viewport={"width": WIDTH, "height": HEIGHT}, color_scheme="dark")
    page.add_init_script(RECORD_ERRORS.removeprefix("<script>").removesuffix("</script>"))
    for address in (FRONT, FIRST):
        page.goto(address)
        page.evaluate(AXE)
        assert page.evaluate(INSPECT) == FAULTLESS
    assert page.locator(".md-tabs a", has_text="Mafia").count()


def page_at(site, address):
    return ParsedPage(site / address / "index.html")
