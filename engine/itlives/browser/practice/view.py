"""What the practice page shows, as data for the macros in `practice/macros.html`."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from itlives.bots.secret_seat import has_secret_contest, has_secrets
from itlives.browser.practice.game import Practice
from itlives.browser.practice.officials import SCRIBE
from itlives.games import sentences
from itlives.games.base.bots import GuideStep
from itlives.games.base.narrator import Table, narrator_of
from itlives.games.base.scribe import scribe_duties_of
from itlives.games.engine import phases
from itlives.games.engine.secrets.hidden_play import open_keys
from itlives.games.engine.secrets.progress import secrets_of
from itlives.ledger.entry import Entry
from itlives.ledger.slab import Change
from itlives.preview import legal_moves
from itlives.rules.rulebook.summary import summarize

_MAX_MOVES_SHOWN = 4  # More would push the next step off a phone's screen.
_MAX_EARLIER_MOVES = 100
_MAX_TABLES = 12
_MAX_ROWS = 30


class ToldMove(NamedTuple):
    entry: Entry
    sentence: str
    cost: str


class News(NamedTuple):
    shown: list[ToldMove]
    others: list[ToldMove]
    """The bots' Moves that don't concern the visitor, if there are too many to show."""
    earlier: list[ToldMove]
    """The Moves before the visitor's last action, newest first."""
    story: Sequence[Mapping[str, Any]] = ()
    """What happened in secret, phase by phase, if a contest's secret has just come out."""
    own_notes: Sequence[str] = ()
    """The lines of the visitor's new notes."""


class ChangeInWords(NamedTuple):
    change: Change
    sentences: list[str]


def tell_news(practice: Practice) -> News:
    told = [
        ToldMove(entry, sentences.sentence(entry), sentences.cost(entry))
        for entry in practice.ledger.entries
    ]
    latest = [move for move in told if move.entry.number >= practice.news_from]
    earlier = told[: len(told) - len(latest)][::-1][:_MAX_EARLIER_MOVES]
    if has_secrets(practice.game):
        return _news_with_secrets(practice, latest, earlier)
    if len(latest) <= _MAX_MOVES_SHOWN:
        return News(latest, [], earlier)
    visitor = re.compile(rf"(?<![\w-]){re.escape(practice.login)}(?![\w-])")
    news = News([], [], earlier)
    for move in latest:
        is_official = move.entry.player in (SCRIBE, practice.ledger.shelley)
        (news.shown if is_official or visitor.search(move.sentence) else news.others).append(move)
    return news


def _news_with_secrets(practice: Practice, latest: list[ToldMove], earlier: list[ToldMove]) -> News:
    """What the others say is the game itself, so only their seals and entries are folded away."""
    routine = {"sealed-order", *practice.game.state.rulebook.joining_moves}
    news = News([], [], earlier, own_notes=_new_note_lines(practice))
    for move in latest:
        is_routine = move.entry.move in routine and move.entry.player != practice.login
        (news.others if is_routine else news.shown).append(move)
        for event in move.entry.events:
            news = news._replace(story=event.get("story", news.story))
    return news


def _new_note_lines(practice: Practice) -> list[str]:
    """Open the visitor's notes as the Scribe could. Only the page's script has their key."""
    game, login = practice.game, practice.login
    count = sum(entry.move == "announce" for entry in practice.news)
    if not count or login not in secrets_of(game.state).player_keys:
        return []
    secret = practice.secret.contest_secret(game.name, game.state.contest_number)
    knowledge = scribe_duties_of(game).open_notes(login, open_keys(game, secret, login))
    return (
        [line.text for note in knowledge.notes[-count:] for line in note.lines] if knowledge else []
    )


def next_step(practice: Practice) -> GuideStep | None:
    """Return the guide's advice or, without a guide, the Move by which the visitor can join."""
    game, guide, seat = practice.game, practice.bot_set.guide, practice.seat(practice.login)
    move_types = game.move_types()
    if practice.is_guided and guide and game.state.contest_began is not None:
        step = guide.next_step(seat, practice.made)
    elif (join := move_types.get(game.join_move or "")) and seat.login not in game.state.logins():
        late = practice.bot_set.late_entry(game)
        entry = late if late and late["move"] in move_types else {"move": join.name}
        step = GuideStep(move_types[entry["move"]].title, move_types[entry["move"]].text, entry)
    elif _is_watching(practice):
        text = "The bots play on without you. At the end you can read all that happened in secret."
        step = GuideStep("Watch the rest", text, None)
    else:
        return None
    if step.candidate:
        move_type, keys = move_types[step.candidate["move"]], seat.keys(step.candidate)
        if refusal := legal_moves.find_obstacle(practice.ledger, move_type, keys):
            return GuideStep(f"{step.title}: not now", refusal.first_sentence, None)
    return step


def _is_watching(practice: Practice) -> bool:
    """Return whether the visitor is in a contest with secrets, and may not act in its phase."""
    state = practice.game.state
    is_inside = has_secret_contest(practice.game) and practice.login in state.logins()
    return is_inside and bool(state.world.phase) and not phases.may_act(state, practice.login)


def list_tables(practice: Practice) -> list[Table]:
    """Return the first few of the game's tables. A long one keeps the visitor's row."""
    tables = []
    for table in islice(narrator_of(practice.game).tables(), _MAX_TABLES):
        rows = [
            row
            for position, row in enumerate(table.rows)
            if position < _MAX_ROWS or row[0] == practice.login
        ]
        cut = f" ({len(rows)} of {len(table.rows):,})" if len(rows) < len(table.rows) else ""
        tables.append(Table(table.title + cut, table.columns, rows))
    return tables


def describe_change(change: Change) -> ChangeInWords:
    return ChangeInWords(change, list(summarize(change.revisions)))
