"""The audit page."""

import re
import shutil
import statistics
from collections import Counter

import pytest

from itlives.site.dice_statistics import average_roll, chi_squared_tail, face_counts
from support.beacons import DRAND, roll, round_for, signature
from support.browser import DESKTOP, OPEN_ALL_DETAILS, PHONE, overflows, serious_findings
from support.game import FOUND, OPEN_2
from support.keys import Key, registering
from support.pulls import START, move
from support.repo import Repo, run
from support.site import HOSTILE, GameWithPages, text

NOON = 1_800_000_000


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    """A game with a beacon, a recast, a key, a forgery, a decree, a notice and a waiting Move."""
    repo, key = (
        Repo.empty(tmp_path_factory.mktemp("audited")),
        Key(tmp_path_factory.mktemp("k") / "k"),
    )

    def land(files, later=0):
        repo.commit(files, env={"GIT_COMMITTER_DATE": f"@{NOON + later} +0000"})
        return repo.ledger().queue.covers()

    land({"moves/1.yml": DRAND, "moves/2.yml": START, "moves/3.yml": move("bob", "join")})
    covers = land({"moves/4.yml": move("bob", "loot")})
    land(
        {
            "moves/5.yml": move(
                "mary", f"recast\ncovers: {covers}\nentropy: {covers}\nreason: '{HOSTILE}'"
            )
        }
    )
    alices = f"{registering('alice', key)}---\n{move('alice', 'join', 'loot')}"
    covers = land(key.signed("moves/6.yml", alices))
    land({"moves/7.yml": roll(covers, {round_for(NOON): signature(round_for(NOON))})})
    land({"moves/8.yml": move("alice", "leave"), "moves/2.yml": None})
    land({"moves/9.yml": move("mary", "decree\nreason: For valour.\ntarget: bob\ngain: {gold: 1}")})
    land({"moves/9a.yml": move("mary", f"decree\nreason: Lost.\ntarget: alice\nkey: {key.line}")})
    land({"moves/10.yml": move("bob", "loot")}, later=100)
    repo.itlives("build", "--strict")
    repo.key = key
    return repo


def test_the_page_lists_all_that_rests_on_the_shelleys_word(audited):
    page = text(audited, "audit")
    for expected in (
        "whoever holds its key can foresee",
        "verified 1 beacon.",
        f'mary recast the dice for 1 Move, saying "{HOSTILE}"',
        "It served Move 4.",
        "3 Moves have come with a good signature.",
        'mary decreed, "For valour."',
        'alice\'s "leave" was refused. It must be signed',
        "moves/2.yml",
        "removed a key by decree: Move 12.",
        audited.key.fingerprint,
        audited.json("verify")["digest"],
    ):
        assert expected in page
    assert "plays only with its signature" in text(audited, "play/alice")
    assert "plays only with its signature" not in text(audited, "play/bob")


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_the_page_fits_and_axe_finds_nothing_serious(visit, audited, scheme, size):
    page = visit(audited, color_scheme=scheme, viewport=size)
    for address in ("audit/", "unplayed/", "manual/trust/", "manual/keys/"):
        page.goto(f"./{address}")
        page.evaluate(OPEN_ALL_DETAILS)
        assert serious_findings(page) == [], address
        assert address.startswith("manual") or overflows(page) == []


@pytest.mark.parametrize("game", ["audited", "four_games"])
def test_the_pages_recipe_gives_the_die_that_it_names(visit, request, game):
    page = visit(request.getfixturevalue(game), "audit/")
    recipe = page.locator(".il-recipe code").inner_text()
    if not shutil.which("sha256sum"):
        recipe = recipe.replace("sha256sum", "shasum -a 256")
    assert f"and it fell {run('sh', '-ec', recipe).stdout.strip()}." in page.inner_text("article")


def test_a_path_that_a_shell_could_misread_is_never_the_example(hostile):
    assert hostile.json("verify")["counts"]["rolls"] and "text='" not in text(hostile, "audit")


def test_the_unplayed_pages_roll_plays_once_it_is_filled_in(visit, audited, tmp_path):
    form = visit(audited, "unplayed/").locator("details pre code").text_content()
    filled = form.replace("YOUR-LOGIN", "carol").replace(
        "SIGNATURE", signature(round_for(NOON + 100))
    )
    clone = Repo(shutil.copytree(audited.path, tmp_path / "clone"))
    clone.commit({"moves/11.yml": filled})
    assert not clone.ledger().queue


@pytest.mark.parametrize(
    ("found_move", "expected"),
    [(FOUND, "Only the Shelley could cheat"), (f"{FOUND}dice: drand", "Nobody can pick a die")],
)
def test_the_page_says_who_could_cheat(found_move, expected):
    assert expected in GameWithPages(found_move).page("audit/")


def test_the_page_names_the_game_that_was_replaced():
    game = GameWithPages()
    game.play(FOUND.replace("id: test", "replaces: test"))
    assert "ended the game test." in game.page("audit/")


def test_the_dice_tables_add_up_to_the_log(four_games):
    sides = Counter(die["sides"] for entry in four_games.json("log") for die in entry["dice"])
    html = (four_games.path / "site/audit/index.html").read_text()
    tables = re.findall("<tbody>(.*?)</tbody>", html, re.DOTALL)
    assert len(tables) == 2 and sides[1]
    for table in tables:
        *rows, total = map(int, re.findall(r'data-label="?Dice"?>(\d+)', table))
        assert sum(rows) == total == sides.total() and rows[-1] == sides[1]
    page = text(four_games, "audit")
    assert f"{sides.total()} dice have been cast. Of those, {sides[1]} had only one side" in page
    assert f"the other {sides.total() - sides[1]} are tested" in page
    charted = sum(map(int, re.findall(r"d\d+ cast (\d+) time", page)))
    assert f". The charts show {charted}," in page


def test_a_game_whose_only_die_had_one_side_still_counts_it():
    game = GameWithPages(OPEN_2)
    game.change("- {add move: draw, title: Draw, effects: [{cast: 1, as: number}]}")
    game.start()
    game.join("bob")
    game.play("player: bob\nmove: draw")
    page = game.page("audit/")
    assert "1 die has been cast." in page and "there is nothing to test yet" in page


def test_the_pages_dice_counts_match_the_log(four_games):
    dice = [die for entry in four_games.json("log") for die in entry["dice"] if die["sides"] > 1]
    page = text(four_games, "audit")
    assert "Anyone can look ahead" in page
    counts = Counter(die["value"] for die in dice if die["sides"] == 20)
    assert "; ".join(re.findall(r"\d+ came \d+", page.partition("d20 cast")[2])[:20]) == "; ".join(
        f"{value} came {counts[value]}" for value in range(1, 21)
    )
    height = statistics.mean((die["value"] - 1) / (die["sides"] - 1) for die in dice)
    assert f"All of this game's average {height:.1%}" in page


@pytest.mark.parametrize(
    ("value", "degrees", "tail"),
    [(3.841, 1, 0.05), (9.210, 2, 0.01), (11.070, 5, 0.05), (30.144, 19, 0.05), (9.342, 10, 0.5)],
)
def test_the_chi_squared_tail_matches_published_tables(value, degrees, tail):
    assert chi_squared_tail(value, degrees) == pytest.approx(tail, rel=1e-3)


def test_loaded_dice_show_and_even_ones_do_not():
    even = Counter({(6, value): 10 for value in range(1, 7)})
    loaded = even + Counter({(6, 6): 40})
    assert face_counts(6, even).p_value == 1
    assert average_roll(even) == (60, 0.5, 1)
    assert face_counts(6, loaded).p_value < 1e-6
    assert average_roll(loaded).p_value < 1e-6
    assert average_roll({(2, 2): 60, (2, 1): 40}).p_value == pytest.approx(0.0455, rel=1e-3)


def test_too_few_dice_have_no_p_value():
    assert face_counts(6, {(6, 6): 5}).p_value is None
    assert average_roll({(6, 6): 5}).p_value is None
