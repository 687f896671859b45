"""Each ready-made Winning Condition is hard enough, can be won, and is in the manual."""

import pytest
import yaml

from itlives.admin.check.move_findings import move_findings
from itlives.games.it_lives.preview.winning_presets import presets
from itlives.ledger.files.move_file import read_move_file
from itlives.ledger.landing import Landing
from itlives.preview.forecast import forecasts
from support.game import OPEN_2, Game
from support.manual import MANUAL
from support.pulls import move

PRESETS = presets(Game(OPEN_2).ledger.game(None), "start-round")


def choose_move(game, login, goal):
    """Return a Move that brings the player closer to the goal, by simple rules."""
    player, templates = game.player(login), game.rulebook.templates
    if player["torches"] >= 7 and player["creature"]["status"] == "alive":
        return "intimidate"
    if goal in ("heirloom", "fortune") and player["creature"]["status"] == "alive":
        return "attack\ntarget: bob"

    def worth(part):
        figures = {} if part.get("broken") else templates[part["template"]].figures
        return sum(figures.values()) + 2 * (goal == "terror") * figures.get("dreadfulness", 0)

    for spare in player["spares"]:
        for worn in player["creature"]["parts"]:
            fits = templates[spare["template"]].type == templates[worn["template"]].type
            if fits and worth(spare) > worth(worn):
                return f"tinker\nremove: {worn['id']}\nattach: {spare['id']}"
    return "loot"


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
def test_a_ready_made_condition_is_not_too_easy_can_be_won_and_is_in_the_manual(preset):
    assert f"| `{preset.name}` | `{preset.keys['win']}` |" in (MANUAL / "running.md").read_text()
    start = yaml.safe_dump({"player": "mary", "move": "start-round", **preset.keys})
    for seed in range(3):
        game = Game(OPEN_2.replace("galvani", f"seed {seed}"))
        landing = Landing("next", [read_move_file("moves/next.yml", start.encode())])
        assert list(move_findings(forecasts(game.replay.dry_run(landing), "next"))) == []
        game.play(start)
        while game.it_lives["rounds"][0]["running"]:
            assert game.state["nday"] < 150
            for login in sorted({"alice", "bob"} - game.it_lives["players"].keys()):
                game.send(move(login, "join"))
            game.send(move("alice", choose_move(game, "alice", preset.name)))
            game.play(move("mary", "new-day"))
        assert game.it_lives["rounds"][0]["winners"] == ["alice"]
