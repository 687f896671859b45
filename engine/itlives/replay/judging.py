"""Judging one Move against the ledger as it stands, and carrying it out."""

from typing import cast

from itlives.core.entry import Entry
from itlives.core.landing import Draft
from itlives.core.ledger import Ledger
from itlives.core.move import Form, Move, Plan
from itlives.core.outcome import Outcome
from itlives.core.subgame import Subgame
from itlives.language.names import TRUTH
from itlives.language.refusal import Refusal, within
from itlives.language.words import quoted, series
from itlives.replay import misnamed, signing, upgrading

_ABOUT_A_RULEBOOK = ("propose", "mark", "unmark")


def model_of(game: Subgame, form: Form) -> type[Move]:
    """A decree's keys are those of the game that it is for."""
    return game.decree_model if form.name == "decree" else form.model


def identify(ledger: Ledger, draft: Draft, entry: Entry) -> tuple[Subgame, Form]:
    """Find the kind of Move that a draft is, and enter it under its proper name."""
    game = ledger.game(draft.game)
    name = draft.move or ""
    names_the_ledger = draft.game is not None and draft.game == ledger.edition.ledger_name
    own = {} if names_the_ledger else game.forms()
    # The game's comes first: players keep a name that they took before an edition did.
    form = own.get(name) or ledger.edition.moves.get(name)
    if form is None:
        named = game if draft.game and not names_the_ledger else None
        reason = misnamed.reason(ledger, name, named, {**own, **ledger.edition.moves})
        raise Refusal("unknown-move", reason, "move")
    entry.move = form.name
    entry.game = game.name if name in own else None
    if names_the_ledger and form.name in _ABOUT_A_RULEBOOK:
        reason = f"The ledger has no rulebook of its own. Name {series(ledger.games, 'or')}."
        raise Refusal("unknown-game", reason, "game")
    return game, form


def judge(ledger: Ledger, draft: Draft, entry: Entry) -> Plan:
    """The plan for a legal Move, or a `Refusal`. The state is left as it is.

    A value is tried as it was typed, and corrected only if that is refused. So a full stop that
    belongs to a name stays.
    """
    try:
        return _judge_as_written(ledger, draft, entry)
    except Refusal as refusal:
        corrected = draft.corrected(refusal)
        if corrected is None and entry.move == "decree":
            raise misnamed.decree_refusal(ledger, draft, refusal) from None
        if corrected is None:
            raise
    return judge(ledger, corrected, entry)


def _judge_as_written(ledger: Ledger, draft: Draft, entry: Entry) -> Plan:
    game, form = identify(ledger, draft, entry)
    for key in form.free_words:
        if key in draft.comments:
            raise draft.comments[key]
    if form.name == "upgrade":
        upgrading.check_valid_request(ledger, draft, entry)
    if ledger.keys:
        signing.check_signed(ledger, draft, entry)
    if form.shortcut:
        move = form.shortcut.read(draft.keys, player=draft.player, move=draft.move)
    else:
        move = model_of(game, form).read(draft.keys, context=(entry, draft))
    if form.name == "register-key":
        signing.check_first_key(ledger, draft, entry, cast(signing.RegisterKey, move))
    entry.say = move.say
    if form.shelleys and move.player != ledger.shelley and not _is_anyones(ledger, form):
        reason = f'Only the Shelley may send "{form.name}". Ask {ledger.shelley} to.'
        raise Refusal("not-the-shelley", reason, "player")
    if move.only_if is not None:
        check_only_if(game, move)
    return form.judge(game if entry.game else ledger, move)


def _is_anyones(ledger: Ledger, form: Form) -> bool:
    """A beacon is the same whoever brings it."""
    return form.name == "roll" and ledger.chain is not None


def carry_out(ledger: Ledger, entry: Entry, plan: Plan, outcome: Outcome) -> None:
    """Play a judged Move, and all that follows from any Move."""
    assert entry.player
    ledger.accounts.open(entry.player)
    plan.play(outcome)
    for game in ledger.games.values():
        game.after_move(outcome)


def check_only_if(game: Subgame, move: Move) -> None:
    if move.only_if is None:
        return
    with within("only-if"):
        move.only_if.check(game.names(), TRUTH)
    if not move.only_if.holds(game.scope(move.player)):
        raise Refusal(
            "only-if",
            f"Its condition {quoted(move.only_if.text)} did not hold when its turn came. "
            "Send it again when it does, or without the condition.",
            "only-if",
        )
