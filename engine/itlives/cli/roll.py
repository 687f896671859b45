"""`itlives roll`."""

import secrets
import sys
from pathlib import Path

from itlives import pipeline
from itlives.cli.show import load, print_entries
from itlives.cli.writing import new_move_file
from itlives.history.committing import commit_new_files
from itlives.history.repository import Repository
from itlives.language.words import counted


def roll_dice(directory: Path, as_json: bool) -> None:
    repository = Repository(directory)
    ledger = load(repository)
    waiting = [ticket.entry.number for ticket in ledger.queue]
    if covers := ledger.queue.covers():
        entropy = secrets.token_hex(32)
        keys = {"player": ledger.shelley, "move": "roll", "covers": covers, "entropy": entropy}
        path, text = new_move_file(keys)
        message = f"Roll the dice for {counted(len(waiting), 'Move')}"
        commit_new_files(repository, {path: text}, message, ledger.shelley)
        branch = repository.git.run("branch", "--show-current")
        where = f"on {branch}" if branch else "on no branch, since HEAD is detached"
        print(f"Committed {path} {where}. Push it to the game's branch.", file=sys.stderr)
        ledger = pipeline.load(repository)
    else:
        print("No Move is waiting for dice, so there is nothing to roll.", file=sys.stderr)
    print_entries(ledger, [ledger.entries[number - 1] for number in waiting], as_json)
