"""The README and the manual say what is so."""

import re
import shutil
import sys

from itlives.games.it_lives.book.articles import BUILT_IN_RULES, KINDS, Key, Special
from itlives.games.it_lives.book.vocabulary import occasions
from itlives.games.it_lives.verbs import VERBS
from itlives.language.requirement import Requirement
from itlives.replay.founding import Found
from itlives.replay.judging import LEDGER_FORMS
from support.game import OPEN, Game
from support.manual import MANUAL, blocks
from support.repo import PROJECT, activated, run

REFERENCE = (MANUAL / "moves.md").read_text()


def test_the_manuals_moves_play():
    game = Game(OPEN.replace("id: test", "id: exhibition"))
    start, *shelleys = blocks(MANUAL / "running.md", "yaml")
    game.join("bob")
    players = [*blocks(MANUAL / "playing.md", "yaml"), *blocks(PROJECT / "README.md", "yaml")]
    changes = [each for each in blocks(MANUAL / "changes.md", "yaml") if each.startswith("player")]
    for example in [start, *players, *changes, *shelleys]:
        assert {entry["reason"] for entry in game.send_all(example)} == {None}
    assert game.state["title"] == "Castle Wollstone"


def test_the_readmes_game_plays(tmp_path):
    _, *lines, serve = blocks(PROJECT / "README.md", "sh")[1].splitlines()
    assert serve == "itlives serve"
    (tmp_path / "clone").mkdir()
    env = activated(sys.executable)
    done = run("sh", "-ec", "\n".join(lines), cwd=tmp_path / "clone", env=env)
    assert "alice looted the graveyard" in done.stdout


def test_the_reference_has_every_move_with_its_keys(lobby):
    rules = lobby.ledger.games["it-lives"]
    models = {form.name: form.model for form in (LEDGER_FORMS | rules.forms()).values()}
    for name, model in (models | {"found": Found, "decree": rules.decree_model}).items():
        (row,) = re.findall(rf"^\| `{name}` \|(.*?)\|.*\|$", REFERENCE, re.MULTILINE)
        needed, _, optional = (re.findall("`(.*?)`", part) for part in row.partition("("))
        assert needed == list(model.keys_needed())[2:], name
        assert sorted(needed + optional) == sorted(list(model.keys_taken())[5:]), name


def test_the_reference_has_every_refusal_code_and_no_other():
    files = [*PROJECT.glob("engine/**/*.py"), *PROJECT.glob("engine/**/*.yml")]
    source = "".join(path.read_text() for path in files)
    raised = re.findall(
        r'(?:Refusal\(\s*"|\.code = "|\n {8,}code: |code: Slug = ")([a-z-]+)["\n]',
        source,
    )
    listed = re.findall("`(.*?)`", REFERENCE.partition("## Refusal codes")[2])
    assert sorted(set(raised)) == sorted(listed)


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
