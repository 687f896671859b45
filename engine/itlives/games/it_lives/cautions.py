"""Legal Moves that are seldom meant: burning one's own Lab, and a Round won by turning up."""

from collections.abc import Iterator
from itertools import islice

from itlives.core.move import Move
from itlives.core.offers import Caution
from itlives.core.outcome import Outcome
from itlives.games.it_lives.game import ItLives
from itlives.language import limits
from itlives.language.refusal import Refusal
from itlives.language.words import series

_NEWCOMER = "a newcomer"  # No login has a space.
_HARDER = "Choose a harder one."


def cautions(game: ItLives, login: str, outcome: Outcome) -> Iterator[Caution]:
    torches, started = 0, False
    for event in outcome.events:
        is_own = event.get("player") == login
        match event["kind"]:
            case "changed" if is_own and event["attribute"] == "torches":
                torches = event["now"] if event["now"] > event["was"] else 0
            case "lab-destroyed" if is_own:
                yield _lab_lost(torches)
            case "round-started":
                started = True
            case "round-ended" if started:
                text = f"This Round would be won at once, by {series(event['winners'])}."
                yield Caution("easy-win", f"{text} The Winning Condition is met already. {_HARDER}")
    player = game.table.players.get(login)
    if torches and player and player.going == "lost":
        yield _lab_lost(torches)
    if started and game.table.round:
        yield from islice(_easy_wins(game), 1)


def _lab_lost(torches: int) -> Caution:
    if not torches:
        return Caution("lab-lost", "This Move costs you your Lab, and the game.")
    torch = "your tenth torch" if torches == 10 else f"your torch number {torches:,}"
    text = f"This Move lights {torch}, and the mob then destroys your Lab."
    return Caution("last-torch", f"{text} Put some torches out first.")


def _easy_wins(game: ItLives) -> Iterator[Caution]:
    """Old players are tried too, since points outlast a Round."""
    table = game.table
    outsiders = [login for login in table.accounts if login not in table.players]
    for weather in dict.fromkeys([table.weather, *table.rulebook.drawn_weathers]):
        for login in [_NEWCOMER, *outsiders[: limits.CROWD]]:
            trial = game.copy(table.accounts.copy())
            trial.table.weather = weather
            if _wins_by_joining(trial, login):
                who = "The first joiner" if login == _NEWCOMER else f"By joining, {login}"
                title = trial.table.rulebook.weather[weather].title or weather
                when = "at once" if weather == table.weather else f"on any {title} day"
                yield Caution(
                    "easy-win", f"{who} would meet this Winning Condition {when}. {_HARDER}"
                )


def _wins_by_joining(game: ItLives, login: str) -> bool:
    form = game.forms().get("join")
    if form is None or form.model.keys_needed() != Move.keys_needed():
        return False
    try:
        plan = form.judge(game, form.model.model_construct(player=login, move="join"))
    except Refusal:
        return False
    outcome = Outcome(lambda _place, _sides: 1)
    game.table.accounts.open(login)
    plan.play(outcome)
    game.after_move(outcome)
    return login in game.table.rounds[-1].winners
