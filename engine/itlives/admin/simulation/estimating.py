"""Choosing which Rounds the bots play for `itlives estimate`, and summing up their results."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import islice
from typing import Any, NamedTuple

from itlives.admin.simulation import estimate_workers
from itlives.bots import estimates, rounds
from itlives.bots.rounds import RoundSettings
from itlives.games.base.bots import Candidate, bots_of, start_presets
from itlives.history.progress import with_progress
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize, quoted, suggest


class EstimateRequest(NamedTuple):
    """What to estimate. The fields are the options of `itlives estimate`."""

    win: Sequence[str]
    preset: Sequence[str]
    change: str | None
    game: str | None
    players: int | None
    strategies: Sequence[str]
    ndays: int
    seed: str


class Comparison(NamedTuple):
    """The Rounds to play for one Winning Condition. At least one of the two is set."""

    without_change: RoundSettings | None
    """None if the Winning Condition names something that only the Change adds."""
    with_change: RoundSettings | None
    """None if no Change is being tried."""


def plan_comparisons(ledger: Ledger, request: EstimateRequest) -> dict[str, Comparison]:
    """Return the Rounds to play, by title. Raise `Refusal` if such a Round could not start."""
    game = ledger.game(request.game)
    change = _find_change(ledger, game, request.change)
    # The random bot buys at any price, so it decides Rounds in a way that no person would.
    default_strategies = [name for name in game.strategies if name != "random"]
    strategies = [*map(normalize, request.strategies)] or default_strategies or [*game.strategies]
    seating = bots_of(game).seating
    players = request.players or (seating.usual if seating else max(2, len(strategies)))
    return {
        title: _make_comparison(
            ledger,
            RoundSettings(
                game.name, keys, change, strategies, players, request.ndays, request.seed
            ),
        )
        for title, keys in _start_keys_by_title(game, request).items()
    }


def run_comparisons(
    origin: estimate_workers.Origin,
    comparisons: Mapping[str, Comparison],
    round_count: int,
    jobs: int | None,
) -> dict[str, dict[str, Any]]:
    """Play `round_count` Rounds on each side of each comparison, and return summaries by title."""
    runs = [settings for sides in comparisons.values() for settings in sides if settings]
    jobs = jobs or estimate_workers.count_cores()
    with closing(estimate_workers.play_rounds(origin, runs, round_count, jobs)) as playing:
        results = iter(list(with_progress(playing, len(runs) * round_count, "Playing Rounds")))
    summaries = {}
    for title, comparison in comparisons.items():
        now, changed = (side and list(islice(results, round_count)) for side in comparison)
        settings = comparison.with_change or comparison.without_change
        assert settings
        summaries[title] = estimates.summarize(settings, now, changed)
    return summaries


def _find_change(ledger: Ledger, game: Subgame, name: str | None) -> str | None:
    """Return the id of the pending Change `name`, after checking that bots can try it."""
    if name is None:
        return None
    change = ledger.slab.find_pending(normalize(name))
    if change.game != game.name:
        raise CommandError(f"{change.id} is for another game. Add --game {change.game}.")
    if not change.edits:
        raise CommandError(
            f"{change.id} is prose with no edits, so it would change nothing for a bot. "
            "Propose it with the edits that carry it out."
        )
    return change.id


def _start_keys_by_title(game: Subgame, request: EstimateRequest) -> dict[str, Candidate]:
    """Return the keys of the Move that starts each kind of Round.

    They come from --win and --preset, or else from the running Round, or else from every preset.
    """
    bots = bots_of(game)
    presets = {preset.name: preset for preset in start_presets(game)}
    if not request.win and not request.preset and (running := bots.restart_keys(game)):
        return {f"As in the running Round: {' or '.join(running['win'])}": running}
    by_title: dict[str, Candidate] = {}
    if request.win:
        by_title[" or ".join(request.win)] = {"win": list(request.win)}
    for name in request.preset or (() if request.win else presets):
        if normalize(name) not in presets:
            raise CommandError(f"--preset: There is no {quoted(name)}. {suggest(name, presets)}")
        preset = presets[normalize(name)]
        if "win" in preset.keys:
            by_title[f"{preset.name}: {preset.keys['win']}"] = {"win": [preset.keys["win"]]}
        else:
            by_title[f"{preset.name}: {preset.summary}"] = preset.keys
    return by_title or {game.title: {}}


def _make_comparison(ledger: Ledger, settings: RoundSettings) -> Comparison:
    rounds.check_settings(ledger, settings)
    if settings.change is None:
        return Comparison(settings, None)
    without_change = settings._replace(change=None)
    try:
        rounds.check_settings(ledger, without_change)
    except Refusal:
        return Comparison(None, settings)
    return Comparison(without_change, settings)
