"""The bots that play everyone but the visitor, in the game that the visitor is looking at."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from zlib import crc32

from itlives.bots.secret_seat import has_secret_contest
from itlives.bots.simulation import SHELLEY
from itlives.browser.practice import officials
from itlives.browser.practice.game import Practice
from itlives.games.base.bots import Candidate, Seat, Tactic
from itlives.games.base.scribe import scribe_duties_of

_MIN_RIVALS = 3
_GUIDED_MOVES_PER_RIVAL = 2
"""For each Nday. A newcomer can then read what the bots did, and has a fair chance to win."""

# These limits keep one action near a second in a browser, in a game of any size.
_MAX_RIVALS_PER_NDAY = 50
_MAX_MOVES_PER_NDAY = 150
_MAX_MOVES_PER_RIVAL = 6
_MAX_ANSWERS = 60
_MAX_ROUNDS_OF_ANSWERS = 20

_MAX_PASSES = 4
"""How often a bot is asked for an answer. It picks keys at random, so it may pass by chance."""


def let_join(practice: Practice) -> None:
    """Give each rival who is not in the game one Move, with which to join it."""
    for login in _list_rivals(practice):
        if login not in practice.game.state.logins():
            any(_move(practice, login) for _ in range(_MAX_PASSES))


def play_nday(practice: Practice) -> None:
    """Let the rivals take turns, until all have passed or someone has won."""
    rivals = _list_rivals(practice)
    active = practice.rng.sample(rivals, min(len(rivals), _MAX_RIVALS_PER_NDAY))
    if len(active) < len(rivals):
        practice.notes.append(f"To keep practice quick, only {len(active)} rivals move each Nday.")
    moves_each = _GUIDED_MOVES_PER_RIVAL if practice.is_guided else _MAX_MOVES_PER_RIVAL
    if practice.is_guided and practice.ledger.nday == 0:
        moves_each = 1  # With a lucky find and a second Move, a bot could win at once.
    for _ in range(min(moves_each, _MAX_MOVES_PER_NDAY // len(active))):
        moved = [login for login in active if not practice.ending and _move(practice, login)]
        if not moved or not has_secret_contest(practice.game):  # There, a bot may wait for others.
            active = moved


def answer(practice: Practice) -> None:
    """Play the Moves that the visitor is waiting for: the Scribe's, and then the rivals'."""
    if has_secret_contest(practice.game):
        _answer_in_rounds(practice)
        return
    passes = Counter[str]()
    for _ in range(_MAX_ANSWERS):
        if practice.ending:
            return
        if officials.do_scribes_work(practice):
            continue
        login = next((it for it in _awaited(practice) if passes[it] < _MAX_PASSES), None)
        if login is None:
            return
        is_named = login in practice.bot_set.opponents_to_move(practice.game, practice.login)
        tactics = (None, _moves_of_phase) if is_named else (_moves_of_phase, None)
        if not any(_move(practice, login, tactic) for tactic in tactics):
            passes[login] += 1


def _answer_in_rounds(practice: Practice) -> None:
    """Ask each awaited rival in turn, again and again, because each replies to the others."""

    def moves(login: str) -> bool:
        has_turn = login == practice.game.state.world.active
        return _move(practice, login) or (has_turn and _move(practice, login, _moves_of_phase))

    for _ in range(_MAX_ROUNDS_OF_ANSWERS):
        if not practice.ending and officials.do_scribes_work(practice):
            continue
        logins = list(dict.fromkeys(_awaited(practice)))
        practice.rng.shuffle(logins)
        if not [login for login in logins if not practice.ending and moves(login)]:
            return


def _moves_of_phase(seat: Seat) -> Iterator[Candidate]:
    """Yield the Moves of a phase that the rulebook describes. A strategy may not know them."""
    state = seat.game.state
    names = state.rulebook.phases[state.world.phase].moves if state.world.phase else ()
    yield from ({"move": name} for name in seat.sample(names, len(names)) if name != "leave")


def _awaited(practice: Practice) -> Iterator[str]:
    game, visitor = practice.game, practice.login
    if visitor not in game.state.logins():
        return
    yield from practice.bot_set.opponents_to_move(game, visitor)
    if (active := game.state.world.active) and active != visitor:
        yield active
    if (contest := scribe_duties_of(game).contest()) and visitor not in contest.awaited:
        yield from contest.awaited


def _move(practice: Practice, login: str, tactic: Tactic | None = None) -> bool:
    """Play a bot's best Move, or return False if it passes."""
    tactic = tactic or practice.bot_set.strategies[_strategy_of(practice, login)].candidates
    if move := practice.seat(login).decide(tactic):
        practice.play(move)
    return move is not None


def _list_rivals(practice: Practice) -> list[str]:
    """Return the game's other players, and new bots if those are too few."""
    absent = (practice.login, SHELLEY, officials.SCRIBE)
    players = [login for login in practice.game.state.logins() if login not in absent]
    logins = (
        f"{name}{number if number > 1 else ''}_bot"
        for number in count(1)
        for name in practice.bot_set.practice_names or _best_strategies(practice)
    )
    new_bots = (login for login in logins if login not in players and login not in absent)
    return [*players, *islice(new_bots, max(0, _rivals_wanted(practice) - len(players)))]


def _rivals_wanted(practice: Practice) -> int:
    """Return how many rivals to offer. If a contest has seats, the bots stop when one is left."""
    state, seating = practice.game.state, practice.bot_set.seating
    phase = state.rulebook.phases.get(state.world.phase) if seating else None
    if seating and phase and any(move in state.rulebook.joining_moves for move in phase.moves):
        return seating.most - 1
    return max(_MIN_RIVALS, seating.most - 1) if seating and seating.is_fixed else _MIN_RIVALS


def _best_strategies(practice: Practice) -> list[str]:
    return [name for name in practice.bot_set.strategies if name != "random"] or ["random"]


def _strategy_of(practice: Practice, login: str) -> str:
    """Return the strategy that a bot is named after. A person always gets the same one."""
    named = login.removesuffix("_bot").rstrip("0123456789")
    if named in practice.bot_set.strategies:
        return named
    strategies = _best_strategies(practice)
    return strategies[crc32(login.encode()) % len(strategies)]
