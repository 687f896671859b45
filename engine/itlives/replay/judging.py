"""Judging one Move against the ledger as it stands, and carrying it out."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from itlives.core.decree import Decree
from itlives.core.entry import Entry
from itlives.core.landing import Draft
from itlives.core.ledger import Ledger
from itlives.core.move import LEDGER_MOVES, Form, Move, Plan, by_name
from itlives.core.outcome import Outcome
from itlives.core.subgame import Subgame
from itlives.language.names import TRUTH
from itlives.language.refusal import Refusal, within
from itlives.language.shortcut import Shortcut
from itlives.language.words import quoted
from itlives.replay import changes, clock, misnamed, post, rolling, seating, signing


def _form(name: str, model: type[Move], judge: Callable[[Ledger, Any], Plan], text: str) -> Form:
    shortcut = Shortcut(model) if name in ("new-day", "roll") else None  # The daily ones.
    shelleys = name not in ("propose", "register-key")
    return Form(name, LEDGER_MOVES[name], model, judge, shelleys, text, shortcut)


_mark, _unmark = (partial(changes.mark, marked=marked) for marked in (True, False))

LEDGER_FORMS = by_name(
    [
        _form("new-day", clock.NewDay, clock.new_day, "Begin the next Nday now."),
        _form("pause", Move, clock.pause, "Stop the daily clock."),
        _form("resume", Move, clock.resume, "Start the daily clock again."),
        _form("roll", rolling.Roll, rolling.roll, "Cast the dice for the Moves that wait."),
        _form("recast", rolling.Recast, rolling.recast, "Cast them where no beacon will do."),
        _form("appoint", post.Appoint, post.appoint, "Hand the Shelley's post to someone else."),
        _form("autopilot", post.Autopilot, post.autopilot, "Say whose Moves are merged unread."),
        _form("seat", seating.SeatBots, seating.seat, "Let a bot play, where players are short."),
        _form("unseat", seating.UnseatBot, seating.unseat, "Have a bot send no more Moves."),
        _form("bind", post.Bind, post.bind, "Tie a login to its account on the forge."),
        _form("decree", Decree, post.decree, "Put something right, in public."),
        _form("propose", changes.Propose, changes.propose, "Write a new rule on the Slab."),
        _form("register-key", signing.RegisterKey, signing.register_key, "Sign your Moves."),
        _form("apply", changes.Decide, changes.apply, "Make a pending Change part of the rules."),
        _form("delete", changes.Decide, changes.delete, "Turn a pending Change down."),
        _form("mark", changes.Mark, _mark, "Have a rule ignored, as Needing Implementation."),
        _form("unmark", changes.Mark, _unmark, "Bring a marked rule back into force."),
    ]
)


def model_of(game: Subgame, form: Form) -> type[Move]:
    """A decree's keys are those of the game that it is for."""
    return game.decree_model if form.name == "decree" else form.model


def identify(ledger: Ledger, draft: Draft, entry: Entry) -> tuple[Subgame, Form]:
    """Find the kind of Move that a draft is, and enter it under its proper name."""
    game = ledger.game(draft.game)
    name = draft.move or ""
    form = LEDGER_FORMS.get(name) or game.forms().get(name)
    if form is None:
        named = game if draft.game else None
        reason = misnamed.reason(ledger, name, named, {**game.forms(), **LEDGER_FORMS})
        raise Refusal("unknown-move", reason, "move")
    entry.move = form.name
    entry.game = None if name in LEDGER_FORMS else game.name
    return game, form


def judge(ledger: Ledger, draft: Draft, entry: Entry) -> Plan:
    """The plan for a legal Move, or a `Refusal`. The state is left as it is."""
    game, form = identify(ledger, draft, entry)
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
