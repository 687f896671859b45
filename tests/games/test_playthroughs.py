"""Scripted games, one for each kind of ending, compared line by line with their recorded output.

In a `.yml` script each paragraph is a Move file in a landing of its own. `make playthroughs`
writes the `.txt` records again.
"""

import json
from pathlib import Path

import pytest

from itlives.admin.output.log_text import log_lines
from support.game import Game

SCRIPTS = sorted(Path(__file__).with_name("playthroughs").glob("*.yml"))


def play_and_record(script):
    game = Game(found=None)
    for number, paragraph in enumerate(script.read_text().split("\n\n"), 1):
        game.land({f"moves/{number}.yml": paragraph})
    ledger, lines = game.ledger, []
    for entry in ledger.entries:
        lines += list(log_lines(ledger, [entry]))[1:]
        lines += [f"{'':23}d{die.sides} = {die.value}: {die.purpose}" for die in entry.dice]
    state = game.state
    for name in ledger.games.keys() - {entry.game for entry in ledger.entries}:
        del state[name.replace("-", "_")]  # Otherwise a new game would change every record.
    return "\n".join([*lines, "", json.dumps(state, indent=2), ""])


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_playthrough(script, request):
    record = script.with_suffix(".txt")
    if request.config.getoption("--record"):
        record.write_text(play_and_record(script))
    assert play_and_record(script).splitlines() == record.read_text().splitlines()
