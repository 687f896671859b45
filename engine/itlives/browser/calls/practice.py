"""The calls of the practice page. Each does one action, and returns all that the page shows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from itlives.browser.downloads import DownloadError
from itlives.browser.practice import actions, saving, starting, view
from itlives.browser.practice.game import Practice
from itlives.browser.session import Session
from itlives.games.base.pages import pages_of
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.practice_cipher import PRACTICE
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal

Reply = dict[str, Any]

_TEMPLATE = "practice/macros.html"
_MAX_UNDO = 50
_STORED_CHARACTERS = 500_000
"""A browser stores about five million for a whole site, and unsent real Moves need room too."""

_UNREADABLE = "The site has been updated and can't read your saved game, so a new one has begun."


@dataclass
class _Page:
    real: Ledger
    rng: Random = field(default_factory=Random)
    practice: Practice | None = None
    history: list[str] = field(default_factory=list)
    """The game as it was saved after each action. The last is the present."""


def open_page(
    session: Session,
    saved: list[str],
    game: str | None = None,
    change: str | None = None,
    login: str | None = None,
    seed: int | None = None,
) -> Reply:
    """Go on with the saved game, or begin one.

    `game` and `change` come from the address, and `login` is the player that the browser remembers.
    """
    page = session.practice_page = _Page(session.ledger, Random(seed))
    session.is_practice = True
    real = page.real
    is_added = game in real.added_games
    with sealing.using(PRACTICE):
        resumed = _resume(session, saved) if saved else None
        if resumed and not change and game in (None, resumed["game"]):
            reply = resumed
        elif page.practice and not change and game in page.practice.ledger.games:
            reply = switch_game(session, game)
        else:
            known_login = login if login in real.accounts else None
            reply = start(session, bool(change or is_added), known_login, game, change)
    if saved and not resumed:
        reply["problem"] = _UNREADABLE
    return reply


def start(
    session: Session,
    today: bool = False,
    login: str | None = None,
    game: str | None = None,
    change: str | None = None,
) -> Reply:
    """Begin a fresh game, or copy today's position. Undo goes back to the game before."""
    page = _page(session)
    if today:
        practice = starting.todays_position(page.real, login, page.rng)
    else:
        practice = starting.fresh_game(page.real, page.rng)
    if game and game in practice.ledger.games:
        practice.game_name = game
    practice.is_guided = not today and practice.bot_set.guide is not None
    if change:
        try:
            actions.apply_change(practice, change)
            practice.tried_change = change
        except Refusal as refusal:
            reply = start(session, today, login, game)
            return reply | {"problem": f"That Change can't be tried. {refusal.first_sentence}"}
    elif not practice.ending:
        actions.switch_game(practice, practice.game_name)
    return _keep(session, practice)


def play(session: Session, text: str) -> Reply:
    """Play the Move in the text of a Move file."""
    return _act(session, lambda practice: actions.play(practice, text))


def next_nday(session: Session) -> Reply:
    return _act(session, actions.next_nday)


def switch_game(session: Session, game: str) -> Reply:
    return _act(session, lambda practice: actions.switch_game(practice, game))


def apply(session: Session, change: str) -> Reply:
    return _act(session, lambda practice: actions.apply_change(practice, change))


def skip_guide(session: Session) -> Reply:
    page = _page(session)
    assert page.practice
    page.practice.is_guided = False
    return _keep(session, page.practice)


def undo(session: Session) -> Reply:
    """Go back to before the visitor's last action."""
    page = _page(session)
    history = page.history
    if reply := _resume(session, history[:-1] or history):
        return reply
    reply = _resume(session, history[-1:])
    assert reply
    return reply | {"problem": "The site has been updated, and can't go back any further."}


def _page(session: Session) -> _Page:
    page: _Page = session.practice_page
    return page


def _act(session: Session, action: Callable[[Practice], object]) -> Reply:
    """Do an action. If it fails at any point, the game is as it was before."""
    page = _page(session)
    assert page.practice
    page.practice.begin_action()
    try:
        action(page.practice)
    except Refusal as refusal:
        return _load(session, page.history) | {"problem": refusal.reason}
    except Exception:
        _load(session, page.history)
        raise
    return _keep(session, page.practice)


def _keep(session: Session, practice: Practice) -> Reply:
    page = _page(session)
    page.practice, page.history = practice, [*page.history[-_MAX_UNDO:], saving.save(practice)]
    return _show(session, practice)


def _load(session: Session, history: list[str]) -> Reply:
    page, practice = _page(session), saving.restore(history[-1])
    page.practice, page.history, practice.rng = practice, history, page.rng
    return _show(session, practice)


def _resume(session: Session, history: list[str]) -> Reply | None:
    """Like `_load`, for a game that another version of the engine may have saved."""
    try:
        return _load(session, history)
    except DownloadError:  # The saved game is sound, and must not be replaced.
        raise
    except Exception:  # A checkpoint has no stable format, so any error is possible.
        _page(session).practice, _page(session).history = None, []
        return None


def _show(session: Session, practice: Practice) -> Reply:
    page, slab = _page(session), practice.ledger.slab
    session.login, session.only_game = practice.login, practice.game_name
    session.set_ledger(practice.ledger)
    tried = view.describe_change(slab[practice.tried_change]) if practice.tried_change else None
    pending = [view.describe_change(change) for change in reversed(slab.pending())]
    panel = pages_of(practice.game).position(practice.login)
    own_view = panel and session.render(panel.template, panel.macro, *panel.args)
    return {
        "login": practice.login,
        "game": practice.game_name,
        "canUndo": len(page.history) > 1,
        "saved": _latest_that_fit(page.history),
        "problem": "",
        "html": {
            "heading": session.render(_TEMPLATE, "heading", practice, tried, page.real),
            "news": session.render(_TEMPLATE, "news", practice, view.tell_news(practice)),
            "advice": session.render(_TEMPLATE, "advice", practice, view.next_step(practice)),
            "changes": session.render(_TEMPLATE, "changes", practice, pending),
            "position": (own_view or "")
            + session.render(_TEMPLATE, "game_tables", view.list_tables(practice), bool(panel)),
        },
    }


def _latest_that_fit(history: list[str]) -> list[str]:
    count = max(1, _STORED_CHARACTERS // max(map(len, history)))
    return history[-count:]
