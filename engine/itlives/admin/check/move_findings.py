"""Turning the forecasts of Moves into errors and warnings, for the check and for `itlives move`."""

from collections.abc import Iterator, Sequence

from itlives.admin.output.findings import Finding
from itlives.preview.forecast import Forecast
from itlives.preview.odds import percent


def move_findings(forecasts: Sequence[Forecast]) -> Iterator[Finding]:
    """Yield an error for each Move that would be refused, and a warning for each risk.

    An `only-if` that skips one Move of several is doing its job, so that is only a warning.
    """
    something_plays = any(forecast.status != "refused" for forecast in forecasts)
    for forecast in forecasts:
        entry = forecast.entry
        place, code, cause = (entry.path, entry.line), entry.code or "", entry.cause or ""
        if forecast.is_untried:
            text = (
                "It depends on dice that are not yet cast. There are too many outcomes to try "
                f"them all, and it was refused after each one that was tried: {cause}"
            )
            yield Finding("warning", "depends-on-dice", text, *place)
        elif forecast.status == "doubtful":
            text = f"It depends on dice that are not yet cast, and may be refused: {cause}"
            yield Finding("warning", "depends-on-dice", text, *place)
        elif forecast.status == "refused" and code == "only-if" and something_plays:
            text = 'Its "only-if" would not hold, so this Move would be skipped at no cost.'
            yield Finding("warning", code, text, *place)
        elif forecast.status == "refused":
            prefix = "After every outcome of the earlier dice: " if forecast.causes_vary else ""
            yield Finding("error", code, prefix + cause, *place)
        for warning, chance in forecast.odds.warnings.items():
            if chance is None:
                prefix = "Depending on the dice: "
            else:
                prefix = f"With a chance of {percent(chance)}: " if 0 < chance < 1 else ""
            yield Finding("warning", warning.code, prefix + warning.text, *place)
