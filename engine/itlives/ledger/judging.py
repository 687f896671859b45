"""Judge one Move against the ledger as it is now, and carry it out."""

from functools import partial
from typing import cast

from itlives.ledger import unknown_moves
from itlives.ledger.entry import Entry
from itlives.ledger.landing import Draft
from itlives.ledger.move import Move, MoveType, MoveWithEntry, Plan
from itlives.ledger.moves import changes, signing, upgrading
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.rules import work
from itlives.rules.names import TRUTH
from itlives.rules.refusal import Refusal, within
from itlives.rules.words import quoted


def model_of(game: Subgame, move_type: MoveType) -> type[Move]:
    """Return the model for the Move's keys. A decree takes the keys of the game that it is for."""
    return game.decree_model if move_type.name == "decree" else move_type.model


def identify(ledger: Ledger, draft: Draft, entry: Entry) -> tuple[Subgame, MoveType]:
    """Find a draft's game and Move type, and write their standard names into the entry."""
    game = ledger.game(draft.game)
    name = draft.move or ""
    game_moves = game.move_types()
    # If a Move that players made has the same name as one of the ledger's, theirs is used.
    move_type = game_moves.get(name) or ledger.edition.moves.get(name)
    if move_type is None:
        named = game if draft.game and game is not ledger.legislature else None
        reason = unknown_moves.explain(ledger, name, named, {**game_moves, **ledger.edition.moves})
        raise Refusal("unknown-move", reason, "move")
    entry.move = move_type.name
    entry.game = game.name if name in game_moves else None
    if game.is_closed:
        reason = f"{game.title} is closed. To open it again, repeal the Change that closed it."
        raise Refusal("game-closed", reason, "game")
    return game, move_type


def judge(ledger: Ledger, draft: Draft, entry: Entry, *, unsealed: bool = False) -> Plan:
    """Return the plan for a legal Move, or raise `Refusal`. The state is not changed.

    A value is first tried as it was written, and is corrected only if that is refused. So a name
    that really ends in a full stop keeps it.

    With `unsealed`, a Move that must be sealed is judged as it would be if it were revealed now,
    and a Move that carries a key need not have one yet.
    """
    try:
        return _judge_as_written(ledger, draft, entry, unsealed)
    except Refusal as refusal:
        corrected = draft.corrected(refusal)
        if corrected is None:
            raise unknown_moves.suggest_other_game(ledger, draft, entry, refusal) from None
    return judge(ledger, corrected, entry, unsealed=unsealed)


def _judge_as_written(ledger: Ledger, draft: Draft, entry: Entry, unsealed: bool) -> Plan:
    game, move_type = identify(ledger, draft, entry)
    if move_type.envelope:
        if not unsealed:
            reason = 'This Move is secret. Have the Play page or "itlives move" seal it.'
            raise Refusal("not-sealed", reason, "move")
        move_type.envelope(game, draft.player or "")
    for key in move_type.free_text_keys:
        if key in draft.comments:
            raise draft.comments[key]
    if move_type.name == "upgrade":
        upgrading.check_valid_request(ledger, draft, entry)
    if ledger.keys:
        signing.check_signed(ledger, draft, entry)
    move = _read_move(model_of(game, move_type), draft, entry)
    if move_type.name == "register-key":
        signing.check_first_key(ledger, draft, entry, cast(signing.RegisterKey, move))
    entry.say = move.say
    if (
        move_type.shelley_only
        and move.player != ledger.shelley
        and not _is_open_to_all(ledger, move_type)
    ):
        reason = f'Only the Shelley may send "{move_type.name}". Ask {ledger.shelley} to do so.'
        raise Refusal("not-the-shelley", reason, "player")
    if move.only_if is not None:
        check_only_if(game, move)
    if entry.game:
        plan = move_type.judge(game, move)
        if move_type.key_envelope and not unsealed and not getattr(move, "sealed_key", None):
            reason = (
                'This Move must carry a new key. Have the Play page or "itlives move" write it.'
            )
            raise Refusal("not-sealed", reason, "move")
        return plan
    # No Change can put terms on the Shelley's use of the ledger's own Moves.
    if move.player != ledger.shelley and (legislature := ledger.legislature):
        return legislature.regulate(move_type.name, move, partial(move_type.judge, ledger, move))
    return move_type.judge(ledger, move)


def _read_move(model: type[Move], draft: Draft, entry: Entry) -> Move:
    """Convert the draft's keys. The result is cached, unless it refers to its log entry."""
    if type(draft.typed) is model and not work.is_metered():
        return draft.typed
    move = model.read(draft.keys, context=(entry, draft))
    if not issubclass(model, MoveWithEntry):
        draft.typed = move
    return move


def _is_open_to_all(ledger: Ledger, move_type: MoveType) -> bool:
    """Return whether anyone may send this Move, which is usually only the Shelley's."""
    # A beacon is the same whoever fetches it, so with drand's dice anyone may roll.
    return move_type.name == "roll" and ledger.chain is not None


def carry_out(ledger: Ledger, entry: Entry, plan: Plan, outcome: Outcome) -> None:
    """Play a judged Move, and then let every game react to it."""
    assert entry.player
    ledger.accounts.open(entry.player)
    plan.play(outcome)
    if ledger.slab.to_delete:
        changes.delete_by_effect(ledger, entry, outcome)
    ledger.after_move(outcome)
    if outcome.bots_to_seat:
        ledger.seat_bots(outcome.bots_to_seat)


def check_only_if(game: Subgame, move: Move) -> None:
    """Refuse a Move whose `only-if` condition is not valid or does not hold."""
    if move.only_if is None:
        return
    with within("only-if"):
        move.only_if.check(game.names(), TRUTH)
    if not move.only_if.holds(game.scope(move.player)):
        raise Refusal(
            "only-if",
            f"Its condition {quoted(move.only_if.text)} was false when the Move was judged. "
            "Send it again when it is true, or without the condition.",
            "only-if",
        )
