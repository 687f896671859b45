"""Running `itlives adjudicate`."""

import json
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from itlives.cli.loading import load_with_notices
from itlives.cli.printing import print_notice
from itlives.cli.tables import print_tables
from itlives.games import editions
from itlives.games.base.narrator import Table
from itlives.games.diplomacy.adjudicator import stages
from itlives.games.diplomacy.adjudicator.orders import Adjudication
from itlives.games.diplomacy.adjudicator.position import MOVEMENT
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.diplomacy.narration import describe_dislodged, results_table
from itlives.games.diplomacy.orders_file import OrdersFile, read_orders_file
from itlives.games.diplomacy.state_json import result_json, units_json
from itlives.history.repository import Repository
from itlives.ledger.accounts import Accounts
from itlives.ledger.errors import CommandError, NoGameError
from itlives.ledger.files import autocorrect, typography, yaml_nodes
from itlives.ledger.files.decoding import decode
from itlives.rules import limits
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize


def adjudicate(directory: Path, file: Path, today: bool, as_json: bool) -> None:
    game = _find_game(directory)
    if today and game.position is None:
        raise CommandError(
            'No game of Diplomacy is running here. Leave out --today, or "git pull".'
        )
    given = _read(directory, file, game, today)
    if game.position and not today:
        print_notice("This is not the running game's position. For that, add --today.")
    stage = (game.stage if today else None) or MOVEMENT
    done = stages.adjudicate(given.position, stage, given.orders)
    if as_json:
        print(json.dumps(_document(given, done), indent=2))
    else:
        print_tables(_tables(given, done))


def _find_game(directory: Path) -> Diplomacy:
    """Return the repository's Diplomacy, or else an unplayed one with the standard map."""
    try:
        game = load_with_notices(Repository(directory)).games.get(Diplomacy.name)
    except NoGameError:
        game = None
    if isinstance(game, Diplomacy):
        return game
    return Diplomacy(editions.newest().for_game(Diplomacy), Accounts({}))


def _read(directory: Path, file: Path, game: Diplomacy, today: bool) -> OrdersFile:
    is_piped = file == Path("-")
    with sys.stdin.buffer if is_piped else (directory / file).open("rb") as stream:
        content = stream.read(limits.FILE_BYTES + 1)
    item = yaml_nodes.Item(1)
    try:
        text = typography.to_plain_yaml(autocorrect.correct_text(decode(content)))
        item, *others = list(islice(yaml_nodes.items(text, autocorrect.restore), 2)) or [item]
        if item.duplicate:
            raise item.duplicate
        if others:
            raise Refusal("bad-value", 'Write one "orders:" for all powers.', line=others[0].line)
        return read_orders_file(item.node, game.map, game.position if today else None)
    except Refusal as refusal:
        at = tuple(normalize(it) if isinstance(it, str) else it for it in refusal.at)
        places = (at[:length] for length in range(len(at), 0, -1))
        line = refusal.line or next(filter(None, map(item.lines.get, places)), item.line)
        raise CommandError(f"{file}, line {line}: {refusal.reason}") from None


def _document(given: OrdersFile, done: Adjudication) -> dict[str, Any]:
    results = iter(done.results)  # They come in the order of the orders.
    return {
        "orders": {
            power: [result_json(next(results)) | {"order": text} for text in texts]
            for power, texts in given.texts.items()
        },
        "after": {power: units_json(done.after, power) for power in given.position.map.powers},
    }


def _tables(given: OrdersFile, done: Adjudication) -> Iterator[Table]:
    table = results_table("Orders", given.position.map, done.results)
    yield table if table.rows else Table("There are no orders.")
    if sentences := describe_dislodged(done.after):
        yield Table(sentences)
