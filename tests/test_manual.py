"""The manual's YAML examples play, and its reference pages are complete and up to date."""

import re
import shutil
import textwrap
from itertools import chain

import markdown
import pytest

from itlives.admin.moves.issue_text import read_body
from itlives.games.editions import GAMES
from itlives.games.it_lives.rulebook.articles import BUILT_IN_RULES, KINDS, Special
from itlives.games.rumble.powers import form, verbs, vocabulary
from itlives.games.sourcery.pieces import template
from itlives.games.sourcery.pieces import vocabulary as piece_vocabulary
from itlives.games.sourcery.resources import CATEGORIES
from itlives.rules.requirement import Requirement
from itlives.rules.rulebook import articles
from itlives.rules.rulebook.articles import Key
from itlives.rules.rulebook.vocabulary import occasions
from support.beacons import DRAND, round_for, signature
from support.game import OPEN_2, Game
from support.manual import MANUAL, blocks
from support.manual_tables import regenerate
from support.repo import PROJECT, run
from support.rumble import RumbleDriver
from support.tournament import Tournament

POWERS = MANUAL / "games/rumble-powers.md"
PIECES = MANUAL / "games/sourcery-pieces.md"
GAME_NAMES = [game.name for game in GAMES]


def test_the_generated_parts_are_up_to_date():
    pages = {page.name: page.read_text("utf-8") for page in MANUAL.rglob("*.md")}
    outdated = [name for name, text in pages.items() if regenerate(text) != text]
    assert not outdated, 'The code has changed. Run "make manual", and commit the result.'


def test_regenerating_replaces_only_what_is_between_the_markers():
    start = "Before.\n<!-- generated: limits rules.limits SIDES -->\n"
    end = "<!-- end generated -->\nAfter.\n"
    page = regenerate(f"{start}Outdated.\n{end}")
    assert page.startswith(start) and page.endswith(end)
    assert "Sides of a die" in page and "Outdated" not in page


def test_the_manuals_moves_play():
    game = Game(OPEN_2.replace("id: test", "id: exhibition-3"))
    (start,), shelleys = (blocks(MANUAL / page, "yaml") for page in ("running.md", "duties.md"))
    game.join("bob")
    players = blocks(MANUAL / "playing.md", "yaml")
    changes = [text for text in blocks(MANUAL / "changes.md", "yaml") if text.startswith("player")]
    for example in [start, *players, *changes, *shelleys]:
        assert {entry["reason"] for entry in game.send_all(example)} == {None}
    assert game.state["title"] == "Castle Wollstone"


def test_the_move_reference_and_the_typed_issue_begin_with_legal_moves(game_2):
    (attack,) = blocks(MANUAL / "moves.md", "yaml")
    body = re.search(r"````text\n(.*?)````", (MANUAL / "sync.md").read_text(), re.DOTALL)[1]
    assert game_2.play(attack)["move"] == "attack"
    assert game_2.play(read_body(body).content.decode())["move"] == "loot"


def test_the_roll_with_a_beacon_plays_once_it_is_filled_in():
    noon = 1_800_000_000
    game = Game(DRAND, time=noon)
    game.start()
    game.join("alice")
    game.send("player: alice\nmove: loot")
    (roll,) = blocks(MANUAL / "history.md", "yaml")
    roll = roll.replace("DIGEST", game.ledger.queue.covers()).replace("ROUND", str(round_for(noon)))
    game.play(roll.replace("SIGNATURE", signature(round_for(noon))))
    assert game.log[-2]["status"] == "played"


@pytest.mark.sweep
def test_the_anchors_that_release_1_had_are_kept():
    """Where a heading has changed or moved, an empty `div` has its old id."""
    for line in (PROJECT / "tests/released-manual-anchors.txt").read_text().splitlines():
        page, *anchors = line.split()
        html = markdown.markdown((MANUAL / page).read_text(), extensions=["toc", "fenced_code"])
        assert set(anchors) - set(re.findall(r' id="([^"]+)"', html)) == set(), page


def reference_page(game):
    return (MANUAL / ("moves.md" if game == "it-lives" else f"games/{game}.md")).read_text()


def test_every_games_page_lists_its_moves():
    for game in GAME_NAMES:
        assert f"<!-- generated: moves {game} -->" in reference_page(game)


def documented_codes(game):
    return re.findall("`(.*?)`", reference_page(game).partition("## Refusal codes")[2])


def codes_raised_in(files):
    source = "".join(path.read_text() for path in files if path.suffix in (".py", ".yml"))
    pattern = r'(?:Refusal\(\s*"|\.code = "|\n {8,}code: |code: Slug = ")([a-z-]+)["\n]'
    return set(re.findall(pattern, source))


def test_the_references_have_every_refusal_code_and_no_other():
    listed = {game: documented_codes(game) for game in GAME_NAMES}
    assert codes_raised_in(PROJECT.glob("engine/**/*")) == set(chain(*listed.values()))
    assert len(listed["it-lives"]) == len(set(listed["it-lives"]))
    for game in GAME_NAMES[1:]:
        own = codes_raised_in(PROJECT.glob(f"engine/itlives/games/{game}/**/*"))
        assert sorted(own - set(listed["it-lives"])) == sorted(listed[game])


def test_the_other_games_examples_play(lobby):
    for example in blocks(MANUAL / "games/lottery.md", "yaml"):
        lobby.play(example)


def test_the_examples_of_powers_are_accepted():
    driver, (leech, *samples) = RumbleDriver(Game(OPEN_2)).open("alice"), blocks(POWERS, "yaml")
    driver.game.play(leech)
    assert samples
    for number, sample in enumerate(samples):
        driver.play(
            "mary",
            "veto-power",
            power=driver.create("alice", f"No. {number}", sample),
            reason="Next.",
        )


def test_sourcerys_examples_play():
    tournament = Tournament(alice=0, bob=0)
    tournament.agree("alice", "bob")
    turn, *_ = blocks(MANUAL / "games/sourcery.md", "yaml")
    tournament.play(
        "alice", "begin-turn", place=[f"fire energy generator {column}1" for column in "bc"]
    )
    tournament.play("alice", "end-turn")
    tournament.pass_turn("bob")
    (change,) = blocks(PIECES, "yaml")
    assert [entry["reason"] for entry in tournament.game.send_all(f"{turn}---\n{change}")] == [
        None
    ] * 3


def test_the_page_on_pieces_has_every_key_event_and_name():
    names = piece_vocabulary.names_for_event("attacking", ["mode"], has_target=True)
    words = {*template.TemplateSpec.known_keys(), *template.TriggerSpec.known_keys()}
    words |= {*piece_vocabulary.EVENTS, *names.groups}
    words |= {*names.kinds, *names.members[piece_vocabulary.PIECE].kinds}
    assert words - set(CATEGORIES) <= set(re.findall("`([a-z-]+)", PIECES.read_text()))


def test_the_page_on_powers_has_every_key_step_and_name():
    keys = [*form.PowerForm.known_keys(), *form.PowerClause.known_keys()]
    words = {*keys, *vocabulary.STEPS, *vocabulary.EXTENDED_RESERVED, *verbs.LIMITED}
    assert words <= set(re.findall("`([a-z-]+)", POWERS.read_text()))


def test_the_walk_through_the_lottery_quotes_its_rulebook():
    folder = PROJECT / "engine/itlives/games/lottery"
    source = (folder / "game.py").read_text() + (folder / "data/edition-1.yml").read_text()
    page = MANUAL / "subgames.md"
    quoted = [code for code in blocks(page, "yaml") if not code.startswith("player")]
    assert len(quoted) > 3
    for code in [*quoted, *blocks(page, "python")]:
        assert any(textwrap.indent(code, " " * depth) in source for depth in (0, 2)), code


def test_contributing_quotes_real_code_and_names_real_files():
    guide = (PROJECT / "CONTRIBUTING.md").read_text()
    files = run("git", "ls-files", cwd=PROJECT).stdout.split()
    source = "".join((PROJECT / name).read_text() for name in files if name.endswith(".py"))
    quoted = re.findall(r"```python\n(.*?) *```", guide, re.DOTALL)
    assert quoted
    assert [code for code in quoted if textwrap.dedent(code) not in source] == []
    for page in (guide, (MANUAL / "architecture.md").read_text()):
        named = re.findall(r"`([a-z\d_/.-]+\.(?:py|yml|html|txt))`", page)
        assert [name for name in named if not any(it.endswith(name) for it in files)] == []


def test_the_vocabulary_has_every_key_and_occasion():
    page = (MANUAL / "vocabulary.md").read_text()
    models = [*KINDS.values(), *BUILT_IN_RULES.values(), Special, Key, Requirement]
    models += [*articles.KINDS.values(), articles.About]
    words = {key for model in models for key in model.known_keys()}
    assert words <= set(re.findall("`([a-z-]+)`", page))

    for occasion in occasions(Game(OPEN_2).rulebook):
        assert f"| `{occasion}` |" in page or occasion.startswith("change-of-")


def test_this_site_is_configured_as_a_new_games_is():
    starter = (PROJECT / "site_templates/starter/mkdocs.yml").read_text()
    ours = starter.replace("$site_name", "It Lives!").replace("repo_url: $repo_url\n", "")
    ours = ours.replace("$site_url_line$", "").replace("$plugin_options", "")
    assert (PROJECT / "mkdocs.yml").read_text() == ours


def test_the_recipe_for_checking_a_die_gives_the_engines_value(game):
    (entry,) = game.land({"moves/loot.yml": "player: alice\nmove: loot"})
    (recipe,) = blocks(MANUAL / "history.md", "sh")
    if not shutil.which("sha256sum"):
        recipe = recipe.replace("sha256sum", "shasum -a 256")
    assert int(run("sh", "-ec", recipe).stdout) == entry["dice"][0]["value"]
