"""Plays one Round between bots in memory, under a game's own rules. An estimate plays many."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from itlives.bots.group import BotGroup, assign_strategies, check_player_count, plan_seating
from itlives.bots.seat import JudgedMove, Seat, judge_keys, random_dice
from itlives.bots.secret_seat import give_up_contest, has_secret_contest, has_secrets
from itlives.games.base.bots import Candidate, bots_of, start_keys
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.practice_cipher import PRACTICE
from itlives.ledger.state import Ledger
from itlives.preview import legal_moves
from itlives.rules.refusal import Refusal

_MAX_RESET_MOVES = 10  # Under changed rules, the Shelley's reset might never finish.


class RoundSettings(NamedTuple):
    """Everything that decides how a series of Rounds plays out."""

    game: str
    opening: Candidate
    """The keys of the Move that starts each Round."""
    change: str | None
    """The id of a pending Change to apply first."""
    strategies: Sequence[str]
    players: int
    ndays: int
    """A Round that is not over after this many Ndays counts as unfinished."""
    seed: str


class RoundResult(NamedTuple):
    ndays: int | None
    """The Round's length, or None if it did not finish."""
    winners: Sequence[str]
    """The strategy of each winner."""
    ending: str | None = None
    """The name of its ending, in a game whose `BotSet` tells it."""


def start_round(
    original: Ledger, settings: RoundSettings, number: int
) -> tuple[Ledger, BotGroup, Random]:
    """Copy the ledger, replace its players with new bots, and start a Round.

    Return the copy, the bots and their random generator. Raise `Refusal` if no Round can start.
    """
    # The seed leaves out the Change, so that Rounds with and without it start with the same luck.
    rng = Random(f"{settings.seed}:{number}")
    ledger = original.copy()
    ledger.bots = {}
    shelley = Seat(ledger, settings.game, ledger.shelley, rng)
    if has_secret_contest(shelley.game):
        give_up_contest(shelley.game, "bots are to play")
    bot_set = bots_of(shelley.game)
    dice = random_dice(Random(rng.random()))
    for _ in range(_MAX_RESET_MOVES):
        if move := shelley.decide(bot_set.reset):
            move.play(ledger, dice)
    strategies = assign_strategies(settings.strategies, settings.players, rng)
    seat_moves, cheats = plan_seating(shelley.game, strategies)
    apply_moves = [{"move": "apply", "change": settings.change}] if settings.change else []
    opening = start_keys(shelley.game, settings.players, settings.opening)
    for candidate in (*apply_moves, *seat_moves):
        judge_keys(ledger, shelley.keys(candidate)).play(ledger, dice)
    group = BotGroup(ledger, settings.game, rng, cheats)
    start_moves: Iterable[Candidate] = [{"move": bot_set.start_move, **opening}]
    if bot_set.start_by_players:
        start_moves = bot_set.start_by_players(list(ledger.bots), opening)
    for candidate in start_moves:
        judge_keys(ledger, shelley.keys(candidate)).play(ledger, dice)
    return ledger, group, rng


def check_settings(original: Ledger, settings: RoundSettings) -> None:
    """Raise `Refusal` if no Round can start with these settings, or if no bot can join one."""
    check_player_count(original.games[settings.game], settings.players)
    bot_set = bots_of(game := original.games[settings.game])
    if not bot_set.start_move and not bot_set.start_by_players:
        reason = (
            f"No Move of the Shelley's begins a contest of {game.title}, so bots can't try one."
        )
        raise Refusal(
            "unmet", f'{reason} Add a Move with "by: shelley" that begins its first phase.'
        )
    if (seating := bot_set.seating) and settings.players > seating.most:
        reason = f"{game.title} can't be played by so many. Use {seating.most} or fewer."
        raise Refusal("bad-value", reason, "players")
    players = max(len(settings.strategies), bot_set.min_players)
    one_of_each = settings._replace(players=players)
    ledger, group, rng = start_round(original, one_of_each, 0)
    if bot_set.start_by_players:
        return  # They have joined already.
    seat = Seat(ledger, settings.game, next(iter(group.strategies)), rng)
    for move in group.daily_moves():
        if move.entry.player in group.strategies:
            return
        move.play(ledger, random_dice(rng))  # Nobody can enter until the Scribe has a secret.
    if seat.game.join_move:
        keys = seat.keys({"move": seat.game.join_move})
        move_type = seat.game.move_types().get(keys["move"])
        refusal = move_type and legal_moves.find_obstacle(ledger, move_type, keys)
        cause = refusal.first_sentence if refusal else "No Move lets a player join."
        raise Refusal("unmet", f"No bot can join the game. {cause}")


def round_moves(ledger: Ledger, group: BotGroup, ndays: int) -> Iterator[JudgedMove]:
    """Yield the Moves of today and of `ndays` more Ndays. Play each before asking for the next."""
    yield from group.daily_moves()
    for _ in range(ndays):
        yield judge_keys(ledger, {"player": ledger.shelley, "move": "new-day"})
        yield from group.daily_moves()
        yield from group.scribe_moves()


def play_round(original: Ledger, settings: RoundSettings, number: int) -> RoundResult:
    """Play one Round. The result depends only on the arguments, so any process can play it."""
    ledger, group, rng = start_round(original, settings, number)
    game, first_nday = ledger.games[settings.game], ledger.nday
    bot_set = bots_of(game)
    # Nothing here is published, and the stand-in cipher saves a tenth of the time.
    with sealing.using(PRACTICE if has_secrets(game) else sealing.current_cipher()):
        for move in round_moves(ledger, group, settings.ndays):
            move.play(ledger, random_dice(rng))
            if (winners := bot_set.winners(game)) is not None:
                strategies = [group.strategies[login] for login in winners]
                return RoundResult(ledger.nday - first_nday, strategies, bot_set.ending(game))
    return RoundResult(None, [])
