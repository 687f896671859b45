"""The Moves that change the rules: `propose`, `apply`, `delete`, `mark` and `unmark`."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from itlives.ledger.entry import Entry
from itlives.ledger.move import MoveWithEntry, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Amendment, Change, ChangeStatus, Record
from itlives.ledger.state import Ledger
from itlives.rules import commas, limits
from itlives.rules.fields import OneOrMore, Text, Word
from itlives.rules.model import NEEDS_UPGRADE
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.words import join_words, list_choices, quoted


class Propose(MoveWithEntry):
    title: Text = Field(description="a few words that name the Change")
    text: Text = Field(description="the Change, in your own words")
    edits: OneOrMore[Any] = Field((), description="the edits to the rulebook that carry it out")


class ProposeOrRepeal(Propose):
    """Edition 2's `propose`."""

    repeals: Word | None = Field(
        None, title="an applied Change", description="the id of an applied Change to undo"
    )


class Decide(MoveWithEntry):
    """The keys of `apply` and `delete`."""

    change: Word = Field(title="a pending Change", description="a pending Change's id, such as c1")


class Mark(MoveWithEntry):
    """The keys of `mark` and `unmark`."""

    rule: Text = Field(
        title="a rule, Move, template or Weather",
        description="the name or title of a rule, Move, template or Weather",
    )


def propose(ledger: Ledger, move: Propose) -> Plan:
    """Put a Change on the Slab, if it would be valid under the current rules."""
    game, slab = ledger.game(move.game), ledger.slab
    limit = ledger.edition.pending_changes
    if limit is not None and slab.count_pending(move.player) >= limit:
        raise too_many_pending(move.player, limit)
    if len(move.edits) > limits.EDITS:
        reason = f"A Change has at most {limits.EDITS} edits. Split it."
        raise Refusal("too-long", reason, "edits")
    as_written = (move.player, move.title, move.text, move.edits)
    change = Change(slab.next_id(), game.name, *as_written, move.entry, move.draft)
    change.nday, change.electorate = ledger.nday, len(ledger.accounts)
    if isinstance(move, ProposeOrRepeal) and move.repeals:
        change.repeals, change.game = move.repeals, _game_of_repeal(ledger, move, move.repeals)
    try:
        change.revisions = _amend(ledger, change).revisions
    except Refusal as refusal:
        if fix := _point_to_other_game(ledger, change, refusal):
            raise Refusal(refusal.code, f"{refusal.first_sentence} {fix}", *refusal.at) from None
        raise

    def play(outcome: Outcome) -> None:
        slab.add(change)
        outcome.record("proposed", player=move.player, change=change.id, title=change.title)

    return Plan(play)


def _point_to_other_game(ledger: Ledger, change: Change, refusal: Refusal) -> str | None:
    """Return advice for a Change that names something of another game's rulebook."""
    match refusal.at:
        case ("edits", int(index), *place):
            edit, own = change.edits[index], ledger.games[change.game]
        case _:
            return None
    if NEEDS_UPGRADE in refusal.reason:
        return None
    others = [game for game in ledger.games.values() if game is not own and not game.is_closed]
    is_unknown_kind = refusal.code == "unknown-key" and not place and not own.has_subject_of(edit)
    if is_unknown_kind or (refusal.code == "unknown-rule" and refusal.unknown):
        games = [game for game in others if game.has_subject_of(edit)]
        advice = "That edit is for {}, so give the Change the line"
    elif refusal.unknown and not own.has_attribute(refusal.unknown):
        games = [game for game in others if game.has_attribute(refusal.unknown)]
        advice = (
            f"{quoted(refusal.unknown)} is an Attribute of {{}}, and a rule can use only its own "
            "game's. Leave it out, or propose the rule there, with the line"
        )
    else:
        return None
    titles = join_words(game.title for game in games)
    lines = join_words((f'"game: {game.name}"' for game in games), "or")
    return f"{advice.replace('{}', titles)} {lines}." if games else None


def _game_of_repeal(ledger: Ledger, move: Propose, repealed_id: str) -> str:
    repealed = ledger.slab.get(repealed_id)
    if repealed is None or repealed.status != "applied":
        applied = [change.id for change in ledger.slab.values() if change.status == "applied"]
        cause = f"is {repealed.status}" if repealed else "is not on the Slab"
        reason = f"{quoted(repealed_id)} {cause}, and only an applied Change can be repealed."
        raise Refusal("no-such-change", f"{reason} {list_choices(applied[::-1])}", "repeals")
    if move.edits:
        reason = "A repeal only undoes a Change. Propose these edits in another."
        raise Refusal("unknown-key", reason, "edits")
    if move.game and ledger.game(move.game).name != repealed.game:
        reason = f'{repealed.id} is a Change to "{repealed.game}". Leave this line out.'
        raise Refusal("unknown-game", reason, "game")
    return repealed.game


def _amend(ledger: Ledger, change: Change) -> Amendment:
    game = ledger.games[change.game]
    if game.is_closed:
        raise Refusal("game-closed", f"{game.title} is closed. Have it opened first.", "game")
    if change.repeals and (repeal := ledger.slab.repealed_by(ledger.slab[change.repeals])):
        reason = f"{repeal.id} has repealed {change.repeals} already. Name another Change."
        raise Refusal("no-such-change", reason, "repeals")
    return game.amend(change)


def too_many_pending(login: str, limit: int) -> Refusal:
    """Return the refusal for a player who already has `limit` Changes pending."""
    reason = (
        f"A player may have at most {limit} Changes pending, and this would give {login} more. "
        "Wait until the Shelley has applied or deleted one."
    )
    return Refusal("too-many-changes", reason, "move")


def judge_again(ledger: Ledger, change: Change) -> Amendment:
    """Return what a pending Change would do to the current rules, or raise a `Refusal`."""
    try:
        return _amend(ledger, change)
    except Refusal as refusal:
        place = f"{change.proposal.path}, line {change.draft.line_of(refusal)}"
        if refusal.code == "round-running":
            reason = f"{change.id} can't be applied yet. {place}: {refusal.cause}"
            raise Refusal("round-running", reason, "change") from None
        reason = f"{change.id} no longer fits the rules, and must be proposed again. {place}"
        raise Refusal("outdated-change", f"{reason}: {refusal.cause}", "change") from None


def apply(ledger: Ledger, move: Decide) -> Plan:
    change = ledger.slab.find_pending(move.change)
    return plan_applying(ledger, change, move.entry, player=move.player)


def plan_applying(ledger: Ledger, change: Change, entry: Entry, **facts: Any) -> Plan:
    """Plan to make a Change part of the rules, or refuse it. `facts` go into its event."""
    plan, revisions, new_games = judge_again(ledger, change)

    def play(outcome: Outcome) -> None:
        applied = _decide(ledger, change, "applied", entry, revisions, outcome, facts)
        ledger.slab.history += [
            Record(revision.game or change.game, revision, entry, applied) for revision in revisions
        ]
        for game in new_games:
            game.nday, game.ledger_id = ledger.nday, ledger.id
            ledger.games[game.name] = game
        ledger.link()
        plan.play(outcome)
        ledger.link()
        for game in ledger.games.values():
            if game.is_closed:
                ledger.accounts.add_to_treasury(game.release_shillings(outcome), outcome)

    return Plan(play, plan.needs_dice or _casts_on(ledger, "applied"))


def apply_if_unambiguous(ledger: Ledger, move: Decide) -> Plan:
    """Edition 2's `apply`. It refuses a number such as `1,000`, which edition 1 let in."""
    check_unambiguous(ledger.slab.find_pending(move.change))
    return apply(ledger, move)


def check_unambiguous(change: Change) -> None:
    if number := commas.find_ambiguous_number(list(change.edits), ("edits",)):
        reason = f"{change.id} must be proposed again. {commas.refusal(number).reason}"
        raise Refusal("ambiguous", reason, "change")


def delete(ledger: Ledger, move: Decide) -> Plan:
    change = ledger.slab.find_pending(move.change)
    return plan_deleting(ledger, change, move.entry, player=move.player)


def plan_deleting(ledger: Ledger, change: Change, entry: Entry, **facts: Any) -> Plan:
    def play(outcome: Outcome) -> None:
        _decide(ledger, change, "deleted", entry, change.revisions, outcome, facts)

    return Plan(play, _casts_on(ledger, "deleted"))


def delete_by_effect(ledger: Ledger, entry: Entry, outcome: Outcome) -> None:
    """Delete the Changes that the effects of a Move have named."""
    slab = ledger.slab
    ids, slab.to_delete = dict.fromkeys(slab.to_delete), ()
    for change_id in ids:
        if not slab[change_id].decision:
            plan_deleting(ledger, slab[change_id], entry, player=entry.player).play(outcome)


def mark(ledger: Ledger, move: Mark, marked: bool) -> Plan:
    """Set or remove the mark Needing Implementation on one article."""
    game = ledger.game(move.game)
    plan, (revision,), _ = game.mark(move.rule, marked)
    article = revision.article

    def play(outcome: Outcome) -> None:
        ledger.slab.history.append(Record(game.name, revision, move.entry, None))
        kind, name = article.label
        outcome.record(revision.action, player=move.player, of=kind, rule=name, title=article.title)
        plan.play(outcome)

    return Plan(play, plan.needs_dice)


def _decide(
    ledger: Ledger,
    change: Change,
    status: ChangeStatus,
    entry: Entry,
    revisions: Sequence[Revision],
    outcome: Outcome,
    facts: Mapping[str, Any],
) -> Change:
    """Close a Change, and play that occasion under the rules from before the Change."""
    decided = ledger.slab.decide(change, status, entry, revisions)
    outcome.record(status, **facts, change=change.id, title=change.title)
    if legislature := ledger.legislature:
        legislature.on_decision(decided, outcome)
    return decided


def _casts_on(ledger: Ledger, status: ChangeStatus) -> bool:
    return ledger.legislature is not None and ledger.legislature.casts_on_decision(status)
