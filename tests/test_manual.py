"""The README and the manual say what is so."""

import re
import shutil
import textwrap
from itertools import chain

import pytest

from itlives import editions
from itlives.games import GAMES
from itlives.games.it_lives.book.articles import BUILT_IN_RULES, KINDS, Key, Special
from itlives.games.it_lives.book.vocabulary import occasions
from itlives.games.it_lives.verbs import VERBS
from itlives.games.rumble.powers import form, vocabulary
from itlives.games.sourcery.pieces import template
from itlives.games.sourcery.pieces import vocabulary as piece_words
from itlives.games.sourcery.resources import CATEGORIES
from itlives.language.requirement import Requirement
from itlives.replay.founding import Found
from support.game import OPEN, Game
from support.manual import MANUAL, blocks
from support.repo import PROJECT, run
from support.rumble import Bout
from support.tournament import Tournament

REFERENCE = (MANUAL / "moves.md").read_text()
POWERS = MANUAL / "games/rumble-powers.md"
PIECES = MANUAL / "games/sourcery-pieces.md"
NAMES = [game.rules.name for game in GAMES]


def test_the_manuals_moves_play():
    game = Game(OPEN.replace("id: test", "id: exhibition-2"))
    start, *shelleys = blocks(MANUAL / "running.md", "yaml")
    game.join("bob")
    players = [*blocks(MANUAL / "playing.md", "yaml"), *blocks(PROJECT / "README.md", "yaml")]
    changes = [each for each in blocks(MANUAL / "changes.md", "yaml") if each.startswith("player")]
    for example in [start, *players, *changes, *shelleys]:
        assert {entry["reason"] for entry in game.send_all(example)} == {None}
    assert game.state["title"] == "Castle Wollstone"


def reference(game):
    return REFERENCE if game == "it-lives" else (MANUAL / "games" / f"{game}.md").read_text()


@pytest.mark.parametrize("game", NAMES)
def test_the_reference_has_every_move_with_its_keys(lobby, game):
    rules = lobby.ledger.games[game]
    models = {form.name: form.model for form in rules.forms().values()}
    if game == "it-lives":
        models |= {form.name: form.model for form in editions.newest().ledger_moves}
        models |= {"found": Found, "decree": rules.decree_model}
    moves = reference(game).partition("\n## Refusal codes")[0].partition("| move | keys")[2]
    for name, model in models.items():
        (row,) = re.findall(rf"^\| `{name}` \|(.*?)\|.*\|$", moves, re.MULTILINE)
        needed, _, optional = (re.findall("`(.*?)`", part) for part in row.partition("("))
        assert needed == list(model.keys_needed())[2:], name
        assert sorted(needed + optional) == sorted(list(model.keys_taken())[5:]), name


def raised_in(files):
    source = "".join(path.read_text() for path in files if path.suffix in (".py", ".yml"))
    pattern = r'(?:Refusal\(\s*"|\.code = "|\n {8,}code: |code: Slug = ")([a-z-]+)["\n]'
    return set(re.findall(pattern, source))


def test_the_references_have_every_refusal_code_and_no_other():
    listed = {
        game: re.findall("`(.*?)`", reference(game).partition("## Refusal codes")[2])
        for game in NAMES
    }
    assert sorted(raised_in(PROJECT.glob("engine/**/*"))) == sorted(chain(*listed.values()))
    for game in NAMES[1:]:
        own = raised_in(PROJECT.glob(f"engine/itlives/games/{game}/**/*"))
        assert own - set(listed["it-lives"]) == set(listed[game])


def test_the_other_games_examples_play(lobby):
    for example in blocks(MANUAL / "games/lottery.md", "yaml"):
        lobby.play(example)
    bout, (leech, *samples) = Bout(lobby).open("alice"), blocks(POWERS, "yaml")
    lobby.play(leech)
    assert samples
    for number, sample in enumerate(samples):
        bout.play(
            "mary",
            "veto-power",
            power=bout.create("alice", f"No. {number}", sample),
            reason="Next.",
        )


def test_sourcerys_examples_play():
    hall = Tournament(alice=0, bob=0)
    hall.agree("alice", "bob")
    turn, _ = blocks(MANUAL / "games/sourcery.md", "yaml")
    hall.play("alice", "begin-turn", place=[f"fire energy generator {each}1" for each in "bc"])
    hall.play("alice", "end-turn")
    hall.pass_turn("bob")
    (change,) = blocks(PIECES, "yaml")
    assert [entry["reason"] for entry in hall.game.send_all(f"{turn}---\n{change}")] == [None] * 3


def test_the_page_on_pieces_has_every_key_event_name_and_verb():
    names = piece_words.names_on("attacking", ["mode"], has_target=True)
    words = {*template.TemplateForm.keys_taken(), *template.TriggerForm.keys_taken()}
    words |= {*piece_words.EVENTS, *piece_words.VERBS, *names.groups}
    words |= {*names.kinds, *names.members[piece_words.PIECE].kinds}
    assert words - set(CATEGORIES) <= set(re.findall("`([a-z-]+)", PIECES.read_text()))


def test_the_page_on_powers_has_every_key_step_name_and_verb():
    keys = [*form.PowerForm.keys_taken(), *form.Clause.keys_taken()]
    words = {*keys, *vocabulary.STEPS, *vocabulary.RESERVED, *vocabulary.VERBS}
    assert words <= set(re.findall("`([a-z-]+)", POWERS.read_text()))


def test_the_walk_through_the_lottery_quotes_its_code():
    source = "".join(p.read_text() for p in PROJECT.glob("engine/itlives/games/lottery/*.py"))
    quoted = blocks(MANUAL / "subgames.md", "python")
    assert len(quoted) > 5
    for code in quoted:
        assert any(textwrap.indent(code, " " * depth) in source for depth in (0, 4, 8, 12)), code


def test_the_vocabulary_has_every_key_verb_and_occasion(lobby):
    page = (MANUAL / "vocabulary.md").read_text()
    models = [*KINDS.values(), *BUILT_IN_RULES.values(), Special, Key, Requirement]
    words = {key for model in models for key in model.keys_taken()}
    assert words <= set(re.findall("`([a-z-]+)`", page))

    effects = page.partition("## Effects")[2].partition("###")[0]
    rows = re.findall(r"^\| (`.*?) \|", effects, re.MULTILINE)
    listed = [re.findall("`([a-z-]+)[^`]*`", row) for row in rows]
    assert {row[0]: set(row) for row in listed} == {
        verb: set(effect.keys_taken()) for verb, effect in VERBS.items()
    }
    for occasion in occasions(lobby.rulebook):
        assert f"| `{occasion}` |" in page or occasion.startswith("change-of-")


def test_this_site_is_configured_as_a_new_games_is():
    starter = (PROJECT / "site_templates/starter/mkdocs.yml").read_text()
    ours = starter.replace("$site_name", "It Lives!").replace("repo_url: $repo_url\n", "")
    assert (PROJECT / "mkdocs.yml").read_text() == ours


def test_the_recipe_for_checking_a_die_gives_the_engines_value(game):
    (entry,) = game.land({"moves/loot.yml": "player: alice\nmove: loot"})
    (recipe,) = blocks(MANUAL / "history.md", "sh")
    if not shutil.which("sha256sum"):
        recipe = recipe.replace("sha256sum", "shasum -a 256")
    assert int(run("sh", "-ec", recipe).stdout) == entry["dice"][0]["value"]
