"""Random steps and random pieces. `RandomDuel` checks the duel after every Move."""

import random
from collections import Counter

import pytest

from fuzz.checked_game import check_entry_output
from fuzz.random_duel import RandomDuel
from itlives.games.sourcery.resources import RESOURCES
from support.game import Game
from support.random_pieces import RandomPieces
from support.sourcery import HOME, generator, proposal_text

LINE_KINDS = {"placed", "paid", "programmed", "blocked", "reflected", "boxed", "slain", "lapsed"}
LINE_KINDS |= {"fired", "changed", "resource", "life", "moved", "opened", "guard"}
CODES = {"bad-step", "no-such-piece", "out-of-range", "square-taken", "in-a-box", "once-a-turn"}
CODES |= {"cannot-block", "cannot-program", "too-many-cards", "unaimed-spell", "bad-formula"}
CODES |= {"cannot-press"}


def play_randomly(random_duel, names, moves):
    random_duel.add({"well": generator(*RESOURCES, amount=2)})
    for login in HOME:
        random_duel.enter(login, "well", *names)
    random_duel.pair()
    random_duel.place_all(["well on a1"], ["well on a8"]).run(moves)
    for entry in random_duel.game.ledger.entries:
        check_entry_output(random_duel.game.ledger, entry)
    return random_duel.seen


def test_random_steps_with_the_standard_pieces_break_nothing():
    seen = Counter()
    for seed in range(4):
        random_duel = RandomDuel(seed, Game())
        cards = random_duel.sourcery.rulebook.templates.values()
        names = [card.name for card in cards if card.kind != "generator" and card.level == 1]
        names = {*random_duel.chance.sample(names, 10), "small mirror", "moss troll"}
        seen += play_randomly(random_duel, sorted(names), 40)
    assert seen.keys() >= {"placed", "paid", "fired", "slain", "moved", "out-of-range"}


@pytest.mark.sweep
def test_no_piece_that_passes_the_type_check_breaks_a_duel():
    seen = Counter()
    for seed in range(18):
        random_duel, names = RandomDuel(seed, Game()), []
        for name in "abcdef":
            edit = {"add piece": name, **RandomPieces(random.Random(f"{seed}{name}")).template()}
            for event in random_duel.game.send(proposal_text(edit))["events"]:
                random_duel.play("mary", "apply", change=event["change"])
                names.append(name)
        seen += play_randomly(random_duel, names, 24) + Counter(passed=len(names))
    assert seen.keys() >= LINE_KINDS | CODES and seen["passed"] > 70
