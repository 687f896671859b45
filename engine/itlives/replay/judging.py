"""Judging one Move against the ledger as it stands."""

from itlives.core.decree import Decree
from itlives.core.entry import Entry
from itlives.core.landing import Draft
from itlives.core.ledger import Ledger
from itlives.core.move import Form, Move, Plan, by_name
from itlives.core.subgame import Subgame
from itlives.language.names import TRUTH
from itlives.language.refusal import Refusal
from itlives.language.words import advice, nearest, quoted, series
from itlives.replay import changes, clock, post

LEDGER_FORMS = by_name(
    [
        Form("new-day", "New Day", clock.NewDay, clock.new_day, shelleys=True),
        Form("pause", "Pause", Move, clock.pause, shelleys=True),
        Form("resume", "Resume", Move, clock.resume, shelleys=True),
        Form("roll", "Roll", post.Roll, post.roll, shelleys=True),
        Form("appoint", "Appoint", post.Appoint, post.appoint, shelleys=True),
        Form("decree", "Decree", Decree, post.decree, shelleys=True),
        Form("propose", "Propose a Change", changes.Propose, changes.propose),
        Form("apply", "Apply a Change", changes.Decide, changes.apply, shelleys=True),
        Form("delete", "Delete a Change", changes.Decide, changes.delete, shelleys=True),
    ]
)


def identify(ledger: Ledger, draft: Draft, entry: Entry) -> tuple[Subgame, Form]:
    """Find the kind of Move that a draft is, and enter it under its proper name."""
    game = ledger.game(draft.game)
    name = draft.move or ""
    form = LEDGER_FORMS.get(name) or game.forms().get(name)
    if form is None:
        raise _unknown_move(name, {**game.forms(), **LEDGER_FORMS})
    entry.move = form.name
    entry.game = None if name in LEDGER_FORMS else game.name
    return game, form


def _unknown_move(name: str, forms: dict[str, Form]) -> Refusal:
    first = forms.get(name.partition("-")[0])
    needed = first.model.keys_needed() if first else ()
    own_keys = [f'"{key}:"' for key in needed if key not in Move.keys_needed()]
    if first and own_keys:  # As in "move: attack bob".
        fix = f'Write "move: {first.name}", and {series(own_keys)} below it.'
    else:  # A mistyped title is answered with its Move's short name.
        match = nearest(name, forms)
        names = dict.fromkeys([*(form.name for form in forms.values()), "found"])
        fix = advice(forms[match].name if match else name, names)
    return Refusal("unknown-move", f"There is no Move called {quoted(name)}. {fix}", "move")


def judge(ledger: Ledger, draft: Draft, entry: Entry) -> Plan:
    """The plan for a legal Move, or a `Refusal`. The state is left as it is."""
    game, form = identify(ledger, draft, entry)
    move = (game.decree_model if form.name == "decree" else form.model).read(draft.keys)
    entry.say = move.say
    if form.shelleys and move.player != ledger.shelley:
        reason = f'Only the Shelley may send "{form.name}". Ask {ledger.shelley} to.'
        raise Refusal("not-the-shelley", reason, "player")
    check_only_if(game, move)
    return form.judge(game if entry.game else ledger, move)


def check_only_if(game: Subgame, move: Move) -> None:
    if move.only_if is None:
        return
    try:
        move.only_if.check(game.names(), TRUTH)
    except Refusal as refusal:
        raise refusal.under("only-if") from None
    if not move.only_if.holds(game.scope(move.player)):
        raise Refusal(
            "only-if",
            f"Its condition {quoted(move.only_if.text)} did not hold when its turn came. "
            "Send it again when it does, or without the condition.",
            "only-if",
        )
