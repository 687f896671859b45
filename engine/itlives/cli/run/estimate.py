"""Running `itlives estimate`."""

import json
from pathlib import Path
from typing import Any

from itlives.admin.simulation import estimate_workers
from itlives.admin.simulation.estimating import EstimateRequest, plan_comparisons, run_comparisons
from itlives.bots import estimates
from itlives.cli.move_keys import refusals_as_option_errors
from itlives.cli.tables import print_tables
from itlives.games.base.narrator import Table
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError


def show_estimates(
    directory: Path,
    as_json: bool,
    standard: bool,
    edition: int | None,
    rounds: int,
    jobs: int | None,
    **request_options: Any,
) -> None:
    request = EstimateRequest(**request_options)
    origin = edition if standard or edition else _find_game(directory)
    with refusals_as_option_errors(request.seed, request.win):
        comparisons = plan_comparisons(estimate_workers.load_ledger(origin), request)
    by_title = run_comparisons(origin, comparisons, rounds, jobs)
    summaries = list(by_title.values())
    if as_json:
        print(json.dumps(summaries, indent=2))
    else:
        tables = [estimates.format_table(title, summary) for title, summary in by_title.items()]
        print_tables([*tables, Table(estimates.describe_method(summaries[-1]))])


def _find_game(directory: Path) -> estimate_workers.Source:
    try:
        repository = Repository(directory)
        return estimate_workers.Source(repository.root, repository.resolve(None))
    except CommandError as error:
        raise CommandError(f"{error} For the standard rules alone, add --standard.") from None
