"""The bot Shelley, who opens contests, and the bot Scribe, who opens sealed orders."""

from contextlib import suppress

from itlives.bots.seat import JudgedMove, judge_keys, random_dice
from itlives.bots.secret_seat import give_up_contest, has_secret_contest, has_secrets
from itlives.browser.practice.game import Practice
from itlives.games.base.bots import Candidate, start_keys, start_presets
from itlives.games.base.scribe import scribe_duties_of
from itlives.games.engine.sealed import progress as sealed
from itlives.games.engine.secrets.progress import secrets_of
from itlives.ledger.crypto.practice_cipher import PRACTICE
from itlives.ledger.secrets.contest import SealedContest
from itlives.preview import legal_moves
from itlives.rules.refusal import Refusal

SCRIBE = "scribe_bot"

_MAX_SCRIBE_MOVES = 3  # Open, freeze and reveal.


def open_contest(practice: Practice) -> None:
    """Begin a contest of the game in view, if none is running and the visitor could take part."""
    game = practice.game
    if has_secrets(game):
        _prepare_for_secrets(practice)
    elif game.state.rulebook.sealed_phases and practice.login in sealed.readers(game.state):
        with suppress(Refusal):  # Otherwise the rules might keep the visitor out.
            _take_over(practice, scribe_duties_of(game).contest())
    bot_set = practice.bot_set
    if game.is_closed or game.state.contest_began is not None or not bot_set.start_move:
        return
    chosen: list[Candidate] = [preset.keys for preset in start_presets(game)] or [{}]
    if practice.is_guided and bot_set.guide:
        chosen = [bot_set.guide.start_keys]
    players = bot_set.seating.usual if bot_set.seating else 0
    openings = [start_keys(game, players, keys) for keys in chosen]
    shelley = practice.seat(practice.ledger.shelley)
    move = shelley.decide(lambda seat: bot_set.run_rounds(seat, openings, False))
    if move and not _shuts_visitor_out(practice, move):
        practice.play(move)


def _prepare_for_secrets(practice: Practice) -> None:
    """Give up a contest of the real game, and let the visitor play beside bots whoever they are."""
    game, ledger = practice.game, practice.ledger
    key = secrets_of(game.state).key
    if has_secret_contest(game) and key and not PRACTICE.is_usable(key):
        contest = f"{game.state.rulebook.about.contest} of {game.title}"
        cause = f"Nobody here knows the secrets of the real {contest}"
        practice.notes.append(f"{cause}, so this is a new one.")
        end_contest(practice)
    if practice.login == ledger.shelley:  # The rules keep her out of a contest with seated bots.
        ledger.bots = {}
        ledger.link()


def _shuts_visitor_out(practice: Practice, start: JudgedMove) -> bool:
    """Return whether the visitor can still join now, but could not after this Move."""
    game, ledger = practice.game, practice.ledger
    move_type = game.move_types().get(game.join_move or "")
    if move_type is None or practice.login in game.state.logins():
        return False
    keys = practice.seat(practice.login).keys({"move": move_type.name})
    if legal_moves.find_obstacle(ledger, move_type, keys):
        return False
    after = ledger.copy()
    judge_keys(after, start.keys).play(after, random_dice(practice.rng))
    return legal_moves.find_obstacle(after, move_type, keys) is not None


def end_contest(practice: Practice) -> None:
    if has_secret_contest(game := practice.game):
        give_up_contest(game, "this is a practice game")
    elif move := practice.seat(practice.ledger.shelley).decide(practice.bot_set.reset):
        practice.play(move)


def do_scribes_work(practice: Practice) -> bool:
    """Send the Scribe's Moves that are due in the game in view. Return whether any was."""
    secret, has_moved = practice.secret, False
    with suppress(Refusal):  # The Move is marked, or a Change has put terms on it.
        for _ in range(_MAX_SCRIBE_MOVES):
            duties = scribe_duties_of(practice.game)
            if (contest := duties.contest()) and contest.scribe != SCRIBE:
                _take_over(practice, contest)
                contest = duties.contest()
            if not contest or duties.is_too_early() or not (command := contest.next_command()):
                break
            move = judge_keys(practice.ledger, contest.keys_for(command, secret))
            practice.play(move, is_logged=command not in ("freeze", "commit"))
            has_moved = True
    return has_moved


def _take_over(practice: Practice, contest: SealedContest | None) -> None:
    """Make the bot the Scribe. It works in person, so that anyone may play, with any Power."""
    restart = {"move": "restart-phase", "game": practice.game_name, "scribe": SCRIBE}
    move = practice.judge_as_shelley({**restart, "reason": "This is a practice game."})
    practice.play(move, is_logged=False)
    if contest and contest.phase and contest.phase.seals:
        practice.notes.append(
            f"Nobody here can open the real game's seals, so {contest.phase_title} starts again."
        )
