"""The calls of Sourcery's composer."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from itlives.browser.session import Session
from itlives.games.base.pages import pages_of
from itlives.games.sourcery.composer.draft import ComposerState, TurnDraft
from itlives.games.sourcery.composer.editing import Editor
from itlives.games.sourcery.composer.screen import Screen
from itlives.games.sourcery.pages.duel_panel import place_of
from itlives.games.sourcery.state import sourcery_of


def compose(
    session: Session, place: str, work: object = None, action: Sequence[Any] = ()
) -> dict[str, Any] | None:
    """Apply an action to the player's `work` on the decision at `place`, and draw the result.

    Return the new `work`, its `html`, and the `move` for the outbox if it is legal. Return None if
    that decision is no longer the player's to make.
    """
    pages = pages_of(sourcery_of(session.ledger))
    now = pages.state_for_panels(session.outlook.ledgers, session.login)
    duels = sourcery_of(now).duels_of(session.login)
    duel = next((duel for duel in duels if place_of(duel) == place), None)
    if duel is None or duel.awaited != session.login:
        return None
    try:
        stored = ComposerState.model_validate(work)
    except ValidationError:
        stored = ComposerState(drafts=[TurnDraft(duel.stage)])
    editor = Editor(now, duel, stored)
    editor.act(action)
    screen = Screen(editor)
    return {
        "work": stored.model_dump(),
        "html": session.render("sourcery/composer/body.html", "body", screen),
        "move": screen.outbox_move() | {"place": place} if screen.is_ready else None,
    }
