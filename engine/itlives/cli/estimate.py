"""`itlives estimate`."""

import json
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from itlives.bots import estimates, rounds, workers
from itlives.bots.rounds import Terms
from itlives.cli.keys import as_options
from itlives.core.bots import Wish
from itlives.core.ledger import Ledger
from itlives.core.presenter import Grid
from itlives.core.subgame import Subgame
from itlives.errors import UnusableError
from itlives.games import game_of
from itlives.history.repository import Repository
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, quoted
from itlives.progress import tracked
from itlives.views.tables import print_grids


class Question(NamedTuple):
    """The command's options."""

    win: Sequence[str]
    preset: Sequence[str]
    change: str | None
    standard: bool
    edition: int | None
    game: str | None
    players: int | None
    strategies: Sequence[str]
    rounds: int
    ndays: int
    seed: str
    jobs: int | None


def estimate(directory: Path, asked: Question, as_json: bool) -> None:
    source = asked.edition if asked.standard or asked.edition else _source(directory)
    with as_options(asked.seed, asked.win):
        ledger = workers.ledger_of(source)
        rules = ledger.game(asked.game)
        change = _change(ledger, rules, asked.change)
        # The random bot buys at any price, and so decides Rounds that no person would.
        thinkers = [name for name in rules.strategies if name != "random"]
        among = [*map(fold, asked.strategies)] or thinkers or [*rules.strategies]
        table = (among, asked.players or max(2, len(among)), asked.ndays, asked.seed)
        sides = {
            title: _sides(ledger, Terms(rules.name, opening, change, *table))
            for title, opening in _openings(rules, asked).items()
        }
    runs = [terms for pair in sides.values() for terms in pair if terms]
    found = {}
    with closing(workers.results(source, runs, asked.rounds, asked.jobs or workers.cores())) as run:
        results = iter(list(tracked(run, len(runs) * asked.rounds, "Playing Rounds")))
    for title, pair in sides.items():
        now, changed = (terms and list(islice(results, asked.rounds)) for terms in pair)
        terms = pair[1] or pair[0]
        assert terms
        found[title] = estimates.estimate(terms, now, changed)
    if as_json:
        print(json.dumps(list(found.values()), indent=2))
    else:
        grids = [estimates.grid(title, each) for title, each in found.items()]
        print_grids([*grids, Grid(estimates.method(found[title]))])


def _source(directory: Path) -> workers.Source:
    try:
        repository = Repository(directory)
        return workers.Source(repository.root, repository.resolve(None))
    except UnusableError as error:
        raise UnusableError(f"{error} For the standard rules alone, add --standard.") from None


def _change(ledger: Ledger, rules: Subgame, name: str | None) -> str | None:
    if name is None:
        return None
    change = ledger.slab.find_pending(fold(name))
    if change.game != rules.name:
        raise UnusableError(f"{change.id} is for another game. Add --game {change.game}.")
    if not change.edits:
        raise UnusableError(
            f"{change.id} is prose with no edits, so it would change nothing for a bot. "
            "Propose it with the edits that carry it out."
        )
    return change.id


def _openings(rules: Subgame, asked: Question) -> dict[str, Wish]:
    """By title: those that were asked for, or else the running Round's, or else every preset."""
    presenter = game_of(rules)
    presets = {each.name: each for each in presenter.presets(rules, presenter.bots.opening)}
    found: dict[str, Wish] = {" or ".join(asked.win): {"win": list(asked.win)}} if asked.win else {}
    if not asked.win and not asked.preset and (running := presenter.bots.running(rules)):
        return {f"As in the running Round: {' or '.join(running['win'])}": running}
    for name in asked.preset or (() if found else presets):
        if fold(name) not in presets:
            raise UnusableError(f"--preset: There is no {quoted(name)}. {advice(name, presets)}")
        _, summary, keys = presets[fold(name)]
        if "win" in keys:
            found[f"{fold(name)}: {keys['win']}"] = {"win": [keys["win"]]}
        else:
            found[f"{fold(name)}: {summary}"] = keys
    return found or {rules.title: {}}


def _sides(ledger: Ledger, terms: Terms) -> tuple[Terms | None, Terms | None]:
    """Without the Change and with it. The Winning Condition may name what only the Change adds."""
    rounds.check(ledger, terms)
    if terms.change is None:
        return terms, None
    now = terms._replace(change=None)
    try:
        rounds.check(ledger, now)
    except Refusal:
        return None, terms
    return now, terms
