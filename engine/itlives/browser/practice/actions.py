"""What a visitor can do in a practice game. Each action includes the bots' reply to it."""

from itlives.bots.seat import JudgedMove
from itlives.browser.practice import officials, rivals
from itlives.browser.practice.game import Practice
from itlives.ledger.entry import Entry
from itlives.ledger.judging import judge
from itlives.rules.refusal import Refusal


def switch_game(practice: Practice, game: str) -> None:
    """Turn to a game, and make it ready to play."""
    practice.game_name = practice.ledger.game(game).name
    if practice.game.is_closed:
        return
    officials.open_contest(practice)
    officials.do_scribes_work(practice)
    rivals.let_join(practice)
    rivals.answer(practice)


def play(practice: Practice, text: str) -> None:
    """Play the Moves in the text of a Move file, or raise `Refusal` at the first illegal one."""
    ledger = practice.ledger
    for draft in ledger.edition.read("practice.yml", text.encode(errors="replace")).drafts:
        if draft.error:
            raise draft.error
        entry = Entry(0, "", 0, "", draft.line, draft.player, draft.move)
        move = JudgedMove({}, entry, judge(ledger, draft, entry))
        if practice.is_guided:
            practice.made.append(entry.move or "")
        practice.play(move)
    if not practice.ending:
        switch_game(practice, practice.game_name)


def next_nday(practice: Practice) -> None:
    """Let the rivals finish this Nday, and begin the next one unless somebody has won."""
    rivals.play_nday(practice)
    if not practice.ending:
        practice.play(practice.judge_as_shelley({"move": "new-day"}))
    if not practice.ending:
        officials.open_contest(practice)
        rivals.answer(practice)


def apply_change(practice: Practice, change_id: str) -> None:
    """Apply a pending Change whatever its votes are, and turn to the game that it changes."""
    ledger, keys = practice.ledger, {"move": "apply", "change": change_id}
    change, old_games = ledger.slab.find_pending(change_id), set(ledger.games)
    if ledger.games[change.game] is not ledger.legislature:
        practice.game_name = change.game
    try:
        move = practice.judge_as_shelley(keys)
    except Refusal as refusal:
        if refusal.code != "round-running":
            raise
        _end_contest_for_change(practice)
        move = practice.judge_as_shelley(keys)
    practice.is_guided = False  # Its advice is for the standard rules.
    practice.play(move)
    if practice.game.next_rulebook:  # A contest with secrets keeps its rules to the end.
        _end_contest_for_change(practice)
    if not practice.ending:
        added = (name for name in ledger.games if name not in old_games)
        switch_game(practice, next(added, practice.game_name))


def _end_contest_for_change(practice: Practice) -> None:
    officials.end_contest(practice)
    practice.ending = None
    practice.notes.append("This Change can't be applied during a contest, so that has ended.")
