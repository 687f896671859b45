"""The sentences that every form of the report shares."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from itlives.check.verdict import Verdict
from itlives.language.words import counted, series
from itlives.prospects.outlook import Outlook

OPEN_DICE = (
    "This game's dice are open, so their fall is fixed already. The odds are those of fair dice."
)
_SHOWN_CHANCES = 30
_IN_A_SENTENCE = 5


def percent(chance: Fraction) -> str:
    """Never rounded to nothing or to a certainty."""
    tenths = round(chance * 1000)
    return "<0.1%" if tenths < 1 else ">99.9%" if tenths > 999 else f"{tenths / 10:g}%"


def headline(verdict: Verdict) -> str:
    errors = sum(finding.level == "error" for finding in verdict.findings)
    warnings = len(verdict.findings) - errors
    if errors:
        return f"The check fails, with {counted(errors, 'error')}"
    if not verdict.moves and not warnings:
        return "The check passes: there is no Move here to judge"
    return "The check passes" + (f", with {counted(warnings, 'warning')}" if warnings else "")


def heading(outlook: Outlook) -> str:
    return f"{outlook.entry.player}: {outlook.title}"


def forecast(outlook: Outlook) -> Iterator[tuple[str, str]]:
    """A label and a sentence for all but the odds."""
    odds = outlook.odds
    if outlook.is_untried:
        yield (
            "Note",
            "It depends on dice that are not yet cast. Every outcome that was tried refuses it.",
        )
        return
    if outlook.after_dice:
        yield (
            "Note",
            "It depends on dice that are not yet cast. What follows is for one fall of them.",
        )
    yield "Cost", f"{series(odds.cost) or ('not known' if odds.too_many else 'nothing')}."
    if odds.certain:
        told = "all of these." if steps(outlook) else f"{'; '.join(odds.certain)}."
        yield "Then" if outlook.after_dice else "Certain", told
    if odds.too_many:
        yield "Odds", "Its dice have too many outcomes to work out."


def steps(outlook: Outlook) -> Sequence[str]:
    """What is certain, where that is too much for a sentence. It comes last in the forecast."""
    return outlook.odds.certain if len(outlook.odds.certain) > _IN_A_SENTENCE else ()


def playable(outlooks: Sequence[Outlook]) -> Iterator[tuple[Outlook, list[tuple[str, str]]]]:
    """Each with the rows of its odds, which are not spelt out twice running."""
    last = None
    for outlook in (each for each in outlooks if each.status != "refused"):
        rows = [(percent(chance), text) for text, chance in outlook.odds.chances]
        if len(rows) > _SHOWN_CHANCES:
            more = len(rows) - _SHOWN_CHANCES
            rows[_SHOWN_CHANCES:] = [("", f"and {more:,} that are no likelier")]
        yield outlook, [("", "the same as for the Move above")] if rows and rows == last else rows
        last = rows


def has_open_odds(verdict: Verdict) -> bool:
    return verdict.open_dice and any(outlook.odds.chances for outlook in verdict.moves)
