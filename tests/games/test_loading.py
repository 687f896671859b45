"""The five packages that run in a browser load a game from strings, with no git."""

import json
import sys

from support.game import OPEN_2, Game
from support.repo import run

LANDINGS = [
    {"moves/0.yml": OPEN_2},
    {"moves/1.yml": "player: mary\nmove: start-round\nwin: gold > 1000"},
    {"moves/2.yml": "- {player: alice, move: join}\n- {player: alice, move: loot}"},
]
BAD_ESCAPES = [
    {f"moves/{name}.yml": f'player: alice\nmove: loot\nsay: "\\{name}"'}
    for name in ("ud800", "U00110000", "Uffffffff")
]

SCRIPT = """
import importlib, json, pkgutil, sys
from importlib.machinery import ExtensionFileLoader

sys.modules["yaml._yaml"] = None  # A browser's PyYAML has no C part.
for name in ("rules", "ledger", "games", "preview", "bots"):
    package = importlib.import_module(f"itlives.{name}")
    for module in pkgutil.walk_packages(package.__path__, f"itlives.{name}."):
        importlib.import_module(module.name)

from itlives.games import editions, json_output, loading
from itlives.ledger import checkpoint

saved, _ = json.loads(json.dumps(checkpoint.save(loading.load_game(json.loads(sys.argv[1])))))
ledger = checkpoint.restore(saved, [], editions.known())
packages = {name.partition(".")[0] for name, module in sys.modules.items() if module}
native = {
    name.partition(".")[0]
    for name, module in sys.modules.items()
    if isinstance(getattr(module, "__loader__", None), ExtensionFileLoader)
} - sys.stdlib_module_names
codes = [entry.code for entry in ledger.entries]
print(json.dumps([json_output.state(ledger), codes, sorted(native), "git" in packages]))
"""


def test_a_game_loads_and_resumes_with_nothing_native_but_pydantic():
    done = run(sys.executable, "-c", SCRIPT, json.dumps(LANDINGS + BAD_ESCAPES))
    game = Game(found=None)
    for files in LANDINGS:
        game.land(files)
    assert game.log[-1]["status"] == "played"
    codes = [None] * len(game.log) + ["bad-yaml"] * len(BAD_ESCAPES)
    assert json.loads(done.stdout) == [game.state, codes, ["pydantic_core"], False]
