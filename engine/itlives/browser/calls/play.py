"""The calls of the menu, the forms and the outbox."""

from collections.abc import Iterable, Sequence
from typing import Any

from itlives.browser import offers, sealed_forms
from itlives.browser import queue as checks
from itlives.browser.filling import Values, fill_in
from itlives.browser.forms import build_form
from itlives.browser.panels import games_entered, list_panels
from itlives.browser.queue import QueuedFile
from itlives.browser.secrets.own_view import outlook_for, own_view
from itlives.browser.session import Session
from itlives.browser.unplayed_menu import ListedOffer, listed_offers
from itlives.games.base.pages import form_panel_id, pages_of
from itlives.preview.change_preview import preview_change
from itlives.preview.menu import Offer
from itlives.preview.outlook import ANY_PATH, Outlook

Json = dict[str, Any]


def queue(session: Session, login: str, handed: list[QueuedFile], draft: QueuedFile) -> Json:
    """Take the player's queued Moves, and say which of them can be sent and what they risk."""
    landed = session.landed
    outlook, handed_reasons = checks.after_files(landed, handed)
    checked = checks.check_draft(session.ledger, outlook, draft)
    session.login, session.outlook = login, checked.outlook
    session.has_draft = bool(checked.forecasts)
    pairs = zip(handed, handed_reasons, strict=True)
    may_land = [file for file, reason in pairs if not reason]
    return {
        "handed": handed_reasons,
        "draft": checked.reasons,
        "warnings": [
            *checked.warnings,
            *checks.warnings_if_unsent(landed, may_land, draft, checked),
        ],
        "changes": checks.meter_changes(session.ledger, checked.outlook, login),
        "unproven": checked.unproven,
        "afterDice": checked.outlook.after_dice,
    }


def menu(session: Session, login: str, player_keys: Sequence[str] = ()) -> Json:
    """Return the HTML of the player's panels and of their menu, after the queued Moves."""
    session.login, session.player_keys, outlook = login, list(player_keys), session.outlook
    only, ledgers = session.only_game, (None, session.ledger.edition.ledger_name)
    others, landed = outlook.ledgers[1:], session.landed.ledgers
    panels = list(list_panels(session.ledger, session.now, login, others, only, landed))
    ids = {panel.id for panel in panels}
    judged = [
        offer
        for game in (*session.now.games, None)
        if only in (None, game) or game in ledgers
        for offer in _menu_of(session, login, game)
        if form_panel_id(game, offer.move_type.name) not in ids
    ]
    entered = games_entered(session.ledger, session.now, login)
    return {
        "panels": session.render("play/menu.html", "panel_list", panels),
        "menu": session.render("play/menu.html", "menu", session.now, judged, True, only, entered),
    }


def _menu_of(session: Session, login: str, game: str | None) -> Iterable[Offer | ListedOffer]:
    now, listing = session.now, session.unplayed_moves
    if game and game in listing and now.games[game].is_unplayed and not session.is_practice:
        return listed_offers(listing, game, login == now.shelley)
    return (
        offers.judge(outlook_for(session, offer), login, offer)[0]
        for offer in offers.offers_in(session.outlook, login, game).values()
    )


def form(
    session: Session, game: str | None, move: str, given: Values, join_given: Values | None = None
) -> Json | None:
    """Return a Move's form, filled in, or None if the player has no such Move.

    `given` is what they have chosen or typed in it, and `join_given` the same for joining its game.
    """
    login, outlook = session.login, session.outlook
    offer = offers.offers_in(outlook, login, game).get(move)
    if offer is None:
        return None
    outlook = outlook_for(session, offer)
    offer, joining = offers.judge(outlook, login, offer, join_given)
    outlook = joining.outlook if joining else outlook
    offer, sheet = sealed_forms.with_sheet(session, offer)
    filled = fill_in(outlook, login, offer, given)
    described = build_form(outlook.ledger, login, offer, filled)._replace(sheet=sheet)
    if offer.game and offer.is_private:
        described = described._replace(lacks_secrets=own_view(session, offer.game).lacks_secrets)
    return {
        "html": session.render("play/forms.html", "move_form", outlook.ledger, described),
        "given": list(filled.given.items()),
        "values": filled.values,
        "closed": offer.closed,
        "first": joining
        and {
            "title": joining.offer.move_type.title,
            "move": joining.offer.move_type.name,
            "keys": joining.keys,
        },
    }


def preview(session: Session, moves: list[str], path: str = ANY_PATH) -> Json | None:
    """Like `odds`, but return None at once if the last Move casts dice, since that takes longer."""
    is_slow = _before_last(session, moves, path).casts_dice(moves[-1])
    return None if is_slow else odds(session, moves, path)


def odds(session: Session, moves: list[str], path: str = ANY_PATH) -> Json:
    """Say what the last of these Moves would do, after the queued ones and the others."""
    before = _before_last(session, moves, path)
    after = before.then(moves[-1], path)
    forecast = after.forecasts[0]
    entry, picture, change = forecast.entry, None, None
    if entry.game and not forecast.odds.chances and forecast.status == "legal":
        pages = pages_of(before.ledger.games[entry.game])
        picture = pages.move_picture(after.ledger.games[entry.game], session.login)
    if not entry.game and entry.move in ("vote", "apply", "delete"):
        keys = session.ledger.edition.read("", moves[-1].encode()).drafts[0].keys
        pending = (it for it in before.ledger.slab.pending() if it.id == keys.get("change"))
        change = next((preview_change(before.ledger, it) for it in pending), None)
    refusal = checks.refusal_of(forecast, follows_others=session.has_draft or len(moves) > 1)
    warnings = list(checks.warnings_of(forecast))
    arguments = (forecast, refusal, warnings, picture, change)
    return {
        "html": session.render("play/forecast.html", "forecast", *arguments),
        "isRefused": refusal is not None,
    }


def _before_last(session: Session, moves: list[str], path: str) -> Outlook:
    outlook = session.outlook
    for text in moves[:-1]:
        outlook = outlook.then(text, path)
    return outlook
