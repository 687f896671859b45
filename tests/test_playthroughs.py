"""Whole games, one for each way that one ends, compared line by line with their records.

In a `.yml` script each paragraph is a Move file in a landing of its own. `make playthroughs`
writes the `.txt` records again.
"""

import json
from pathlib import Path

import pytest

from itlives.views.terminal import log_lines
from support.game import Game

SCRIPTS = sorted(Path(__file__).with_name("playthroughs").glob("*.yml"))


def record_of(script):
    game = Game(found=None)
    for number, paragraph in enumerate(script.read_text().split("\n\n"), 1):
        game.land({f"moves/{number}.yml": paragraph})
    ledger, lines = game.ledger, []
    for entry in ledger.entries:
        lines += list(log_lines(ledger, [entry]))[1:]
        lines += [f"{'':23}d{die.sides} = {die.value}: {die.purpose}" for die in entry.dice]
    state = game.state
    for name in ledger.games.keys() - {entry.game for entry in ledger.entries}:
        del state[name.replace("-", "_")]  # Or every record would change with each new game.
    return "\n".join([*lines, "", json.dumps(state, indent=2), ""])


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_playthrough(script, request):
    record = script.with_suffix(".txt")
    if request.config.getoption("--record"):
        record.write_text(record_of(script))
    assert record_of(script).splitlines() == record.read_text().splitlines()
