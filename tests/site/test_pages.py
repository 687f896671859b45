"""What the built pages say, and that their links work."""

import json
import random
import re

import pytest

from support.game import STORMY, Game
from support.random_moves import random_move
from support.repo import Repo
from support.site import HOSTILE, LONG, ParsedPage, broken_links, commit_and_build, pages, text

FIGURES = ("muscle", "dreadfulness", "speed", "intelligence")


def test_the_site_publishes_the_commands_json(hostile):
    for name in ("state", "log"):
        published = (hostile.path / f"site/{name}.json").read_text()
        assert published == hostile.itlives(name, "--json").stdout


def test_every_link_and_anchor_leads_somewhere(hostile):
    assert list(broken_links(hostile)) == []


def test_every_move_is_described_in_the_round_history_and_on_its_nday(hostile):
    history = text(hostile, "rounds/1") + text(hostile, "rounds/2")
    for entry in hostile.json("log"):
        sentence = entry["sentence"].replace("\x1b", "\ufffd").replace("\u202e", "\ufffd")
        own = "unplayed" if entry["nday"] is None else f"ndays/{entry['nday']}"
        assert sentence in text(hostile, own) and (sentence in history or entry["move"] == "roll")
        for die in entry["dice"]:
            assert f"{entry['entropy']}:{entry['path']}:{entry['index']}:" in text(hostile, own)
            assert f"{die['value']} on a d{die['sides']}, for {die['purpose']}" in text(
                hostile, own
            )


def test_refusals_waiting_moves_and_notices_have_their_reasons(hostile):
    shown = text(hostile, "unplayed")
    unplayed = [entry for entry in hostile.json("log") if entry["reason"]]
    assert {entry["status"] for entry in unplayed} == {"refused", "waiting"}
    for entry in unplayed:
        assert entry["reason"].partition(f"line {entry['line']}: ")[2] in shown
        assert f"{entry['path']}, line {entry['line']}" in shown
    assert "It is not a Move file" in shown


def test_the_pages_show_the_game(hostile):
    assert "2 Moves are waiting" in text(hostile, "")
    assert "Speed 10" in text(hostile, "market") and "1,000,000,000 Gold" in text(hostile, "market")
    assert "puny arm p20 Broken" in text(hostile, f"players/{LONG.lower()}")
    assert "Mad Doctor" in text(hostile, "players/mary")
    assert "Round 1 to mary" in text(hostile, "rounds")


def test_the_slab_has_each_change_with_its_author_its_fate_and_its_before_and_after(hostile):
    _, *cards = re.split(r"(c\d): ", text(hostile, "slab"))
    cards = dict(zip(cards[::2], cards[1::2], strict=True))
    assert list(cards) == ["c2", "c4", "c6", "c5", "c3", "c1"]
    assert all("Proposed by mary" in card and HOSTILE in card for card in cards.values())
    assert "It has no edits" in cards["c2"]
    assert re.search(r"Outdated.*line \d+: There is the attribute", cards["c4"])
    # It was proposed when Looting cost 1 Turn, and is shown against the rules of today.
    assert "Cost Before 2 Turns After 0 Turns" in cards["c6"] and "Decided" in cards["c6"]
    assert "Deleted by mary" in cards["c5"] and "Before 1 Turn After 0 Turns" in cards["c5"]
    assert "Applied by mary" in cards["c3"] and "Retires the move Wire Money" in cards["c3"]


def test_each_rule_has_its_own_history(hostile):
    history = text(hostile, "rulebook/history")
    loot = history.partition("Loot the Graveyard Move")[2].partition("Winning")[0]
    steps = r"Altered by c3 on Nday 1.*Before 1 Turn After 2 Turns Marked on Nday 1.*Unmarked on"
    assert re.search(steps, loot)
    assert "Wire Money Abroad Move · no longer in the rulebook Retired by c3" in history


def test_the_rulebook_follows_the_changes_and_flags_the_marks(hostile):
    rulebook = text(hostile, "rulebook")
    assert "move: loot Cost 2 Turns" in rulebook and "move: hex winners:" in rulebook
    assert "Wire Money" not in rulebook
    assert "Foment Rebellion Needing Implementation It is refused." in rulebook
    assert "Loot the Graveyard Needing" not in rulebook
    assert "If it is marked: Torches are still lit" in rulebook
    assert "Needing Implementation Ignored for now: Foment Rebellion" in text(hostile, "")
    assert f"mary {HOSTILE}" in text(hostile, "players/mary")


def test_a_finished_round_keeps_the_attributes_of_its_day(hostile):
    assert "1 Heirloom 10% of the way" in text(hostile, "rounds/1")
    assert f"1 Heirloom, 1 {LONG} 10% of the way" in text(hostile, "")


def test_the_rulebook_has_the_rules_in_force_and_the_rulings(hostile):
    rulebook = text(hostile, "rulebook")
    assert f"{HOSTILE} Needing Implementation" in rulebook
    assert "the player gains a random Bodypart the player gains 1 Lit Torch" in rulebook
    assert "(muscle + speed + dreadfulness) / 2" in rulebook
    assert all(
        f"Ruling {n}{' †.' if n in (1, 2, 4, 11, 20, 24) else '.'}" in rulebook
        for n in range(1, 26)
    )


def test_players_text_stays_text(hostile):
    for address in ("", "players", "players/mary", "slab", "rounds/1", "unplayed", "rulebook"):
        assert HOSTILE in text(hostile, address)
    for path, page in pages(hostile).items():
        assert not page.values("onerror") + page.values("onclick"), path
        assert "x" not in page.values("href") + page.values("src"), path
        assert not {"\x1b", "\u202e"} & set(page.text), path
    index = json.loads((hostile.path / "site/search/search_index.json").read_text())["docs"]
    searchable = "".join(part["title"] + part["text"] for part in index)
    assert "onerror" in searchable
    assert "<img" not in searchable and "<script" not in searchable


@pytest.mark.sweep
def test_an_empty_game_with_pages_of_its_own_and_without_directory_urls(tmp_path):
    repo = Repo.founded(tmp_path, "--dice", "open")
    repo.write({"ledger/house-rules.md": "# House rules", "ledger/slab.md": "# My own Slab"})
    repo.mkdocs("build", "--strict")
    assert "anyone can look ahead" in text(repo, "") and "House rules" in text(repo, "")
    assert "My own Slab" in text(repo, "slab")
    repo.mkdocs("build", "--strict", "--no-directory-urls")
    assert list(broken_links(repo)) == []


def test_build_needs_no_configuration(repo):
    repo.itlives("build", "--strict")
    assert "mary founded the game" in text(repo, "")


def test_an_unusable_history_stops_the_build_with_its_fix(tmp_path):
    repo = Repo.founded(tmp_path)
    repo.git("checkout", "--orphan", "nothing")
    assert "no commits" in repo.mkdocs("build", expect=1).stderr
    assert "no commits" in repo.itlives("build", expect=2).stderr


def test_build_explains_a_missing_plugin_and_a_page_that_is_not_utf8(tmp_path):
    repo = Repo.founded(tmp_path)
    repo.write({"ledger/menu.md": b"# caf\xe9"})
    assert re.search(r"menu\.md.*Save it again", repo.itlives("build", expect=2).stderr, re.S)
    repo.write({"ledger/menu.md": None, "mkdocs.yml": "site_name: x\ndocs_dir: ledger"})
    for command in ("build", "serve"):
        assert 'Add "- itlives"' in repo.itlives(command, expect=2).stderr


def test_a_sale_is_on_the_sellers_page(repo):
    moves = [
        "player: mary\nmove: start-round\nwin: dead",
        "- {player: amy, move: join}\n- {player: amy, move: loot}",
        "{player: amy, move: sell, part: p7, price: 0}",
        "- {player: bob, move: join}\n- {player: bob, move: buy, part: p7, price: 0}",
    ]
    repo.commit({f"moves/{n}.yml": move for n, move in enumerate(moves)})
    repo.itlives("build")
    assert "bob bought amy's" in text(repo, "players/amy")


def test_a_players_figures_are_split_into_parts_specials_and_weather(game, tmp_path):
    game.fit("alice", ("wooden leg", "wheel"), ("wooden leg", "wheel"))
    game.decree("alice", "break: puny arm\nset: {torches: 8}\ngrant: [wheel, wheel]")
    game.new_day(STORMY)
    shown = text(commit_and_build(game, tmp_path), "players/alice")
    speed = "pitiful torso1 wheel10 wheel10 stormy (Weather)+2 wheel (special)+4"
    assert f"Speed {speed} Held to its range-7 In all20" in shown
    assert "Muscle puny arm (Broken)0 puny arm5 pitiful torso1 stormy (Weather)+2 In all8" in shown
    assert "The mob is at the gate. 8 of 10 torches lit: 2 more" in shown
    assert "wheel \u00d7 2" in shown


def test_a_fight_is_described_with_each_die_and_what_it_needed(game, tmp_path):
    dice = [(2, 2), (20, range(1, 6)), (6, 1), (20, 13), (20, range(1, 21)), (6, 5)]
    entry = game.play("player: alice\nmove: attack\ntarget: bob", [*dice, (20, range(14, 21))])
    _, aim, _, _, wild, _, weak = (die["value"] for die in entry["dice"])
    repo = commit_and_build(game, tmp_path)
    for address in ("ndays/0", "rounds/1"):
        assert (
            "bob's Creature has the initiative, after a tie: 2 on a die of 2, where 1 favours the "
            "attacker. bob's Creature strikes at alice's Creature. "
            f"{aim} to aim, needing 5 or less: a true aim 1 of 6 parts: not-so-bright head "
            "13 to strike, needing 13 or less: Broken alice's Creature is left Incapacitated. "
            "alice's Creature strikes at bob's Creature. "
            f"{wild} to aim, needing 0 or less: a wild swing 5 of 6 parts: wooden leg "
            f"{weak} to strike, needing 13 or less: it holds"
        ) in text(repo, address)
    assert "bob's Creature lays alice's Creature low" in text(repo, "")


@pytest.mark.sweep
def test_each_nday_shows_the_state_at_the_end_of_that_day(tmp_path):
    game, rng, states = Game(), random.Random(3), {}
    for _ in range(250):
        game.send(random_move(rng, game.ledger, ["amy", "bob", "cy"]))
        states[game.ledger.nday] = game.it_lives
    repo = commit_and_build(game, tmp_path)
    assert len(states) > 15 and len(game.it_lives["rounds"]) > 1
    for nday, table in states.items():
        shown = re.split("at nightfall|so far today", text(repo, f"ndays/{nday}"))[-1]
        for player in table["players"].values():
            figures = " ".join(f"{name.title()}{player['creature'][name]}" for name in FIGURES)
            assert f"{figures} {player['gold']} Gold, {player['turns']} Turn" in shown


def test_the_market_the_hall_and_the_charts_have_their_figures(four_games):
    market, rounds = text(four_games, "market"), text(four_games, "rounds")
    sales = [
        (event, entry["nday"])
        for entry in four_games.json("log")
        for event in entry["events"]
        if event["kind"] == "handed"
    ]
    assert len(sales) > 3
    for sale, nday in sales:
        row = f"{sale['part']['template']}{sale['price']} Gold{sale['giver']}{sale['player']}"
        assert f"{row}Nday {nday}" in market
        prices = [each for each, _ in sales if each["part"]["template"] == sale["part"]["template"]]
        assert (
            f"Nday {nday}: {sale['price']}" if prices[1:] else f"1 sale, at {sale['price']}"
        ) in market
    assert "victor_bot 1 Round won Mad Doctor In Round 1, with The Draft" in rounds
    assert "carmilla_botNday 8: 100; Nday 9: 82;" in text(four_games, "rounds/2")
    assert "0.5%, or about 1 in 210. Rarity 9. Dug up once." in text(four_games, "parts")


@pytest.mark.sweep
def test_a_waiting_moves_address_still_leads_to_it_once_it_has_played(tmp_path):
    repo = Repo.founded(tmp_path)
    repo.commit({"moves/day.yml": "- {player: mary, move: new-day}\n- {player: mary, move: join}"})
    repo.itlives("build")
    assert "../ndays/0/#m3" in ParsedPage(repo.path / "site/unplayed/index.html").values("href")
    assert '"join" is waiting' in text(repo, "ndays/0")
    repo.itlives("roll")
    repo.itlives("build")
    landed = ParsedPage(repo.path / "site/ndays/0/index.html")
    assert "m3" in landed.values("id") and "../../ndays/1/#m3" in landed.values("href")
    assert "mary joined the game" in text(repo, "ndays/1")
