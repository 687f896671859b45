"""Checks the Moves that a player has queued, so that the page sends only what the check accepts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from itlives.games import editions
from itlives.games.base.previewer import Meter, previewer_of
from itlives.ledger.crypto.cipher import CipherUnavailableError
from itlives.ledger.replay import Replay
from itlives.ledger.state import Ledger
from itlives.preview.dry_run import measure_files
from itlives.preview.forecast import Forecast
from itlives.preview.odds import percent
from itlives.preview.outlook import Outlook
from itlives.preview.request_limits import OverLimitError
from itlives.rules import limits
from itlives.rules.words import join_words

_MAX_FILES_LEFT_OUT_IN_TURN = 3
_RARER_DICE = (
    "This page tried only some outcomes of the earlier dice. If another would allow this Move, "
    "send it once they are cast."
)


class QueuedFile(TypedDict):
    path: str
    moves: list[str]
    """The YAML of each item. An item may hold several Moves, which stand or fall together."""


class CheckedFile(NamedTuple):
    outlook: Outlook
    """What follows from the items that are kept."""
    reasons: list[str | None]
    """For each item, why it is left out, or None."""
    forecasts: list[Forecast]
    """The forecasts of the Moves that are kept."""

    @property
    def warnings(self) -> list[str]:
        found = (f"{it.title}: {text}" for it in self.forecasts for text in warnings_of(it))
        return list(dict.fromkeys(found))

    @property
    def unproven(self) -> str:
        """The titles of the Moves that dice which were not tried might refuse."""
        return join_words(list(dict.fromkeys(it.title for it in self.forecasts if it.is_unproven)))


def refusal_of(forecast: Forecast, follows_others: bool) -> str | None:
    """Return why the check would or might refuse the file for this Move, or None.

    The check follows more outcomes of the dice than a page can. So a Move that is refused after all
    those that were tried here may be certain to fail there.
    """
    is_skipped = forecast.entry.code == "only-if" and follows_others
    is_refused = forecast.status == "refused" or forecast.is_untried
    if is_skipped or not is_refused:
        return None
    return f"{forecast.entry.cause} {_RARER_DICE}" if forecast.is_untried else forecast.entry.cause


def warnings_of(forecast: Forecast) -> Iterator[str]:
    if forecast.entry.code == "only-if" and forecast.status == "refused":
        yield "Its condition would not hold, so it would be skipped at no cost."
    elif forecast.is_unchecked:
        yield f"It may be refused. {forecast.entry.cause}"
    elif forecast.status == "doubtful":
        yield f"It depends on earlier dice, and may be refused. {forecast.entry.cause}"
    for warning, chance in forecast.odds.warnings.items():
        if chance is None:
            yield f"Depending on the dice: {warning.text}"
        else:
            yield f"With a chance of {percent(chance)}: " * (chance < 1) + warning.text


def check_file(outlook: Outlook, file: QueuedFile) -> CheckedFile:
    """Forecast the items in order, and leave out each one that would be refused."""
    reasons, kept = list[str | None](), list[Forecast]()
    for text in file["moves"]:
        after = outlook.then(text, file["path"])
        reason = _item_refusal(after.forecasts, kept)
        reasons.append(reason)
        if reason is None:
            outlook = after
            kept += after.forecasts
    return CheckedFile(outlook, reasons, kept)


def _item_refusal(forecasts: Sequence[Forecast], earlier: Sequence[Forecast]) -> str | None:
    if len(earlier) + len(forecasts) > limits.MOVES_IN_A_FILE:
        return f"A file holds at most {limits.MOVES_IN_A_FILE} Moves. Send the others first."
    has_roll = any(it.entry.move == "roll" for it in earlier)
    something_plays = any(it.status != "refused" for it in (*earlier, *forecasts))
    for forecast in forecasts:
        if reason := refusal_of(forecast, follows_others=something_plays):
            return reason
        depends_on_dice = forecast.status == "doubtful" and not forecast.is_unchecked
        if has_roll and depends_on_dice:  # The check would know those dice.
            return "It depends on the dice of your roll. Send it once that has landed."
    return None


def check_draft(ledger: Ledger, outlook: Outlook, draft: QueuedFile) -> CheckedFile:
    """Like `check_file`, and also leave out the items that take a request over its limits."""
    checked = check_file(outlook, draft)
    kept = [index for index, reason in enumerate(checked.reasons) if reason is None]
    excess = None
    while kept and (reason := _over_limit(ledger, draft, kept)):
        excess = (kept.pop(), reason)
    if excess is None:
        return checked
    end, reason = excess
    shorter = check_file(outlook, {"path": draft["path"], "moves": draft["moves"][:end]})
    return shorter._replace(reasons=[*shorter.reasons, *[reason] * (len(draft["moves"]) - end)])


def _over_limit(ledger: Ledger, draft: QueuedFile, kept: Sequence[int]) -> str | None:
    content = "---\n".join(draft["moves"][index] for index in kept).encode(errors="replace")
    file = ledger.edition.read_unlanded(draft["path"], content)
    if refusal := file.drafts[0].error:
        return refusal.cause
    try:
        measure_files(Replay(editions.known(), resume_from=ledger), [file])
    except (ImportError, CipherUnavailableError):  # Only the check can play some of these Moves.
        return None
    except OverLimitError as error:
        return (
            f"{error.reason} Send fewer Moves at a time." if error.is_about_size else error.reason
        )
    return None


def after_files(outlook: Outlook, files: Sequence[QueuedFile]) -> tuple[Outlook, list[str | None]]:
    """Return the outlook after files that were handed over, and why any of them can't land."""
    reasons = []
    for file in files:
        checked = check_file(outlook, file)
        reasons.append(next(filter(None, checked.reasons), None))
        outlook = outlook if reasons[-1] else checked.outlook
    return outlook, reasons


def warnings_if_unsent(
    landed: Outlook, handed: Sequence[QueuedFile], draft: QueuedFile, expected: CheckedFile
) -> Iterator[str]:
    """Warn of what the draft does if an earlier file was copied but never sent, or lands later."""
    pairs = zip(draft["moves"], expected.reasons, strict=True)
    kept: QueuedFile = {"path": draft["path"], "moves": [text for text, why in pairs if not why]}
    groups = [list(handed)] if handed else []
    if 1 < len(handed) <= _MAX_FILES_LEFT_OUT_IN_TURN:
        groups = [*([file] for file in handed), *groups]
    told = set(expected.warnings)
    for missing in groups:
        outlook, _ = after_files(landed, [file for file in handed if file not in missing])
        checked = check_file(outlook, kept)
        refusals = [f"This file is refused. {reason}" for reason in checked.reasons if reason]
        titles = join_words(list(dict.fromkeys(_titles(landed, handed, missing))))
        for text in refusals[:1] or checked.warnings:
            if text not in told:
                told.add(text)
                yield f"Suppose that your file with {titles} was never sent, or lands later. {text}"


def _titles(
    outlook: Outlook, handed: Sequence[QueuedFile], wanted: Sequence[QueuedFile]
) -> Iterator[str]:
    """Yield the titles of the Moves in the `wanted` ones of the files."""
    for file in handed:
        outlook, _, forecasts = check_file(outlook, file)
        yield from (forecast.title for forecast in forecasts if file in wanted)


def meter_changes(before: Ledger, outlook: Outlook, login: str) -> list[str]:
    """Say where the player's numbers end up, such as "Turns from 5 to 3"."""
    start, ends = _meters(before, login), [_meters(it, login) for it in outlook.ledgers]
    changes = []
    for title, value in start.items():
        values = sorted({end[title] for end in ends if title in end})
        if len(values) > 1:
            changes.append(f"{title} from {value:,} to between {values[0]:,} and {values[-1]:,}")
        elif values and values != [value]:
            changes.append(f"{title} from {value:,} to {values[0]:,}")
    return changes


def _meters(ledger: Ledger, login: str) -> dict[str, int]:
    meters = [it for game in ledger.games_in_use for it in previewer_of(game).meters(login)]
    return dict([*meters, Meter("shillings", ledger.accounts.balance(login, "shillings"))])
