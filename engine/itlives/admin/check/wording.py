"""The sentences that the text and the Markdown report of a check have in common."""

from collections.abc import Iterator, Sequence

from itlives.admin.check.verdict import Verdict
from itlives.preview.forecast import Forecast
from itlives.preview.odds import percent
from itlives.rules.words import join_words, pluralize

OPEN_DICE = (
    "This game's dice are open, so their outcome is fixed already. The odds are those of fair dice."
)
_DEPENDS_ON_DICE = "It depends on dice that are not yet cast."
_MAX_ODDS_ROWS = 30
_MAX_EFFECTS_IN_A_SENTENCE = 5

OddsRows = list[tuple[str, str]]
"""A table of odds. Each row has a chance and an outcome."""


def headline(verdict: Verdict) -> str:
    """Return the sentence that says whether the check passes, without its full stop."""
    errors = sum(finding.level == "error" for finding in verdict.findings)
    warnings = len(verdict.findings) - errors
    if errors:
        return f"The check fails, with {pluralize(errors, 'error')}"
    if not verdict.moves and not warnings:
        return "The check passes: there is no Move here to judge"
    return "The check passes" + (f", with {pluralize(warnings, 'warning')}" if warnings else "")


def move_heading(forecast: Forecast) -> str:
    return f"{forecast.entry.player}: {forecast.title}"


def labelled_facts(forecast: Forecast) -> Iterator[tuple[str, str]]:
    """Yield a label and a sentence for each part of a forecast except its table of odds."""
    odds = forecast.odds
    if forecast.is_untried:
        yield "Note", f"{_DEPENDS_ON_DICE} Every outcome that was tried refuses it."
        return
    if forecast.after_dice:
        doubt = " With other dice, it might be refused." if forecast.is_unproven else ""
        yield "Note", f"{_DEPENDS_ON_DICE} What follows is for one of their outcomes.{doubt}"
    cost = join_words(odds.cost) or ("not known" if odds.too_many_outcomes else "nothing")
    yield "Cost", f"{cost}."
    yield from (("The Change", edit) for edit in forecast.edits)
    if odds.certain:
        effects = "all of these" if listed_effects(forecast) else "; ".join(odds.certain)
        yield "Then" if forecast.after_dice else "Certain", f"{effects}."
    if odds.too_many_outcomes:
        yield "Odds", "Its dice have too many outcomes to work out."


def listed_effects(forecast: Forecast) -> Sequence[str]:
    """Return the certain effects if there are too many for one sentence and they need a list."""
    effects = forecast.odds.certain
    return effects if len(effects) > _MAX_EFFECTS_IN_A_SENTENCE else ()


def playable_with_odds(forecasts: Sequence[Forecast]) -> Iterator[tuple[Forecast, OddsRows]]:
    """Yield each Move that may play, with its odds. No table is shown twice in a row."""
    previous = None
    for forecast in forecasts:
        if forecast.status == "refused":
            continue
        rows = [(percent(chance), outcome) for outcome, chance in forecast.odds.chances]
        if len(rows) > _MAX_ODDS_ROWS:
            more = len(rows) - _MAX_ODDS_ROWS
            rows[_MAX_ODDS_ROWS:] = [("", f"and {more:,} more that are at most as likely")]
        is_repeat = rows and rows == previous
        yield forecast, [("", "the same as for the Move above")] if is_repeat else rows
        previous = rows


def has_open_odds(verdict: Verdict) -> bool:
    """Return whether the report shows odds for dice whose outcome is in fact fixed already."""
    return verdict.open_dice and any(forecast.odds.chances for forecast in verdict.moves)
