"""The balance of Chess's cards: games between two `sensible` bots, played on boards alone."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from statistics import fmean, median, variance
from typing import NamedTuple

import click

from itlives.bots import intervals
from itlives.bots.simulation import found_in_memory
from itlives.games.chess import cards
from itlives.games.chess.board import new_board
from itlives.games.chess.bots.search import choose_turn, is_ahead
from itlives.games.chess.turns import after_ply


class Result(NamedTuple):
    score: float
    """White's score: 1 for a win, and a half for a draw."""
    ending: str
    turns: int
    seconds: float
    hands: tuple = ((), ())
    """The cards that White and Black were dealt."""
    drawn: tuple = ()
    """Every card that came into a hand, at the deal or later."""
    played: tuple = ()


@cache
def standard_rulebook():
    return found_in_memory("balance").games["chess"].rulebook


def play_out(board, rng):
    """Return the board once the bots have finished its game. They claim draws as seated ones do."""
    while not board.result:
        for due in cards.due_draws(board):
            board = cards.with_drawn(board, due, rng.choice(cards.drawable(board)))
        for side in (0, 1):
            draw = board.rulebook.ending_finder.find_claim(board, side, 0)
            if draw and not is_ahead(board, side):
                return board._replace(result=draw)
        ply, card = choose_turn(board, rng.randrange)
        board = after_ply(cards.with_card(board, card) if card else board, ply, "", card)
    return board


def deal(board, seed, number):
    """Deal the whole deck before shuffling it again, and play each deal with both colours."""
    names, size = board.rulebook.deck.names, board.rulebook.card_rule.hand
    shuffle, place = divmod(number // 2, len(names) // (2 * size))
    dealt = Random(f"{seed}:deck:{shuffle}").sample(names, len(names))[2 * size * place :]
    hands = [dealt[:size], dealt[size : 2 * size]][:: -1 if number % 2 else 1]
    board = board._replace(cards=cards.the_deal(board.rulebook))
    for due in board.cards.due:
        board = cards.with_drawn(board, due, hands[due.side].pop())
    return board


def game(seed, has_cards, number):
    rulebook, began = standard_rulebook(), time.process_time()
    start = new_board(rulebook, rulebook.opening)
    start = deal(start, seed, number) if has_cards else start
    end = play_out(start, Random(f"{seed}:{has_cards}:{number}"))
    score = {"1-0": 1, "0-1": 0}.get(end.score, 0.5)
    result = Result(score, end.result.ending, len(end.turns), time.process_time() - began)
    if not has_cards:
        return result
    return result._replace(
        hands=start.cards.hands,
        drawn=tuple(draw.card for draw in end.cards.drawn),
        played=tuple(turn.card for turn in end.turns if turn.card),
    )


def holders_score(results, card):
    """Return the score of whoever was dealt a card, with its interval, and the number of games."""
    scores = [
        abs(side - each.score) for each in results for side in (0, 1) if card in each.hands[side]
    ]
    return intervals.share(scores), len(scores)


def percent(interval):
    return f"{100 * interval.value:.1f}% ({100 * interval.low:.1f} to {100 * interval.high:.1f})"


def report_games(title, results):
    yield f"{len(results):,} games {title}: {dict(Counter(each.ending for each in results))}"
    yield f"  White scores {percent(intervals.share([each.score for each in results]))}"
    yield f"  moves a game: median {median(each.turns for each in results) / 2:.0f}"
    seconds, turns = sum(it.seconds for it in results), sum(it.turns for it in results)
    yield f"  {1000 * seconds / turns:.1f} ms of CPU for a bot's turn, {seconds:.0f} s in all"


def report_cards(results):
    drawn = Counter(card for each in results for card in each.drawn)
    played = Counter(card for each in results for card in each.played)
    yield f"  {played.total() / len(results):.1f} cards are played in a game"
    yield f"{'card':18} {'dealt':>5}  {'its holder scores':22} played, of the times it was held"
    scores = {
        card: holders_score(results, card) for each in results for card in sum(each.hands, ())
    }
    for card, (score, games) in sorted(scores.items(), key=lambda item: -item[1][0].value):
        use = f"{played[card] / drawn[card]:.0%} of {drawn[card]}"
        yield f"{card:18} {games:5}  {percent(score):22} {use}"
    spread = variance(score.value for score, _ in scores.values())
    by_chance = variance(it.score for it in results) * fmean(1 / n for _, n in scores.values())
    yield (
        f"The cards' scores have a standard deviation of {100 * spread**0.5:.1f} points. "
        f"Cards of equal strength would have about {100 * by_chance**0.5:.1f}."
    )
    yield "Brackets show 95% intervals. By chance, about one in twenty misses the true value."


@click.command()
@click.option("--games", default=1400, show_default=True, help="The games with cards.")
@click.option("--plain", default=600, show_default=True, help="The games without cards.")
@click.option("--seed", default="balance", show_default=True)
@click.option("--jobs", type=int, help="The number of processes. The default is one for each core.")
def main(games, plain, seed, jobs):
    with ProcessPoolExecutor(jobs) as pool:
        if plain:
            results = list(pool.map(partial(game, seed, False), range(plain), chunksize=4))
            print("\n".join(report_games("without cards", results)), flush=True)
        if games:
            results = list(pool.map(partial(game, seed, True), range(games), chunksize=4))
            print("\n".join([*report_games("with cards", results), *report_cards(results)]))


if __name__ == "__main__":
    main()
