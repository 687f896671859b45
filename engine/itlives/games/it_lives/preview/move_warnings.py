"""Warns of two likely mistakes: losing your own Lab, and starting a Round that is won at once."""

from collections.abc import Iterator

from itlives.games.base.previewer import MoveWarning
from itlives.games.it_lives.game import ItLives
from itlives.ledger.move import Move
from itlives.ledger.outcome import Outcome
from itlives.rules import limits
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words

_NEWCOMER = "a newcomer"  # It has a space, so it is never a real login.


def warnings(game: ItLives, login: str, outcome: Outcome) -> Iterator[MoveWarning]:
    """Yield the warnings for a Move by `login`. `game` is in its state after that Move."""
    torches = 0  # The player's Lit Torches, if the last change to them was an increase.
    round_started = False
    for event in outcome.events:
        is_own = event.get("player") == login
        match event["kind"]:
            case "changed" if is_own and event["attribute"] == "torches":
                torches = event["now"] if event["now"] > event["was"] else 0
            case "lab-destroyed" if is_own:
                yield _lab_warning(torches)
            case "round-started":
                round_started = True
            case "round-ended" if round_started:
                yield _easy_win_warning(
                    f"This Round would be won at once, by {join_words(event['winners'])}. "
                    "The Winning Condition is met already."
                )
    player = game.state.players.get(login)
    if torches and player and player.pending_exit == "lost":
        yield _lab_warning(torches)
    if round_started and game.state.round and (easy_win := _find_win_by_joining(game)):
        yield _easy_win_warning(easy_win)


def _lab_warning(torches: int) -> MoveWarning:
    if not torches:
        return MoveWarning("lab-lost", "This Move costs you your Lab, and the game.")
    torch = "your tenth torch" if torches == 10 else f"your torch number {torches:,}"
    text = f"This Move lights {torch}, and the mob then destroys your Lab."
    return MoveWarning("last-torch", f"{text} Put some torches out first.")


def _easy_win_warning(problem: str) -> MoveWarning:
    return MoveWarning("easy-win", f"{problem} Choose a harder one.")


def _find_win_by_joining(game: ItLives) -> str | None:
    """Return a sentence that says who could win just by joining, and in which Weather.

    Former players are tried as well as a newcomer, because they keep their points between Rounds.
    """
    state = game.state
    outsiders = [login for login in state.accounts if login not in state.players]
    for weather in dict.fromkeys([state.weather, *state.rulebook.possible_weathers]):
        for login in [_NEWCOMER, *outsiders[: limits.CROWD]]:
            copy = game.copy(state.accounts.copy())
            copy.state.weather = weather
            if _wins_by_joining(copy, login):
                who = "The first joiner" if login == _NEWCOMER else f"By joining, {login}"
                title = copy.state.rulebook.weather[weather].title or weather
                when = "at once" if weather == state.weather else f"on any {title} day"
                return f"{who} would meet this Winning Condition {when}."
    return None


def _wins_by_joining(game: ItLives, login: str) -> bool:
    """Play `join` on this game, if it needs no keys of its own, and return whether that wins."""
    join = game.move_types().get("join")
    if join is None or join.model.required_keys() != Move.required_keys():
        return False
    try:
        plan = join.judge(game, join.model.model_construct(player=login, move="join"))
    except Refusal:
        return False
    outcome = Outcome(lambda _index, _sides: 1)
    game.state.accounts.open(login)
    plan.play(outcome)
    game.after_move(outcome)
    return login in game.state.rounds[-1].winners
