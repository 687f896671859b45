"""Random steps and random pieces. `Scuffle` checks the duel after every Move."""

import random
from collections import Counter

from fuzz.refereeing import check_telling
from fuzz.scuffle import Scuffle
from fuzz.tinkering import Tinker
from itlives.games.sourcery.resources import RESOURCES
from support.game import Game
from support.sourcery import HOME, generator, proposing

DEEDS = {"placed", "paid", "programmed", "blocked", "reflected", "boxed", "slain", "lapsed"}
DEEDS |= {"fired", "changed", "resource", "life", "moved", "opened", "guard"}
CODES = {"bad-step", "no-such-piece", "out-of-range", "square-taken", "in-a-box", "once-a-turn"}
CODES |= {"cannot-block", "cannot-program", "too-many-cards", "unaimed-spell", "bad-formula"}
CODES |= {"cannot-press"}


def scuffled(scuffle, names, moves):
    scuffle.add({"well": generator(*RESOURCES, amount=2)})
    for login in HOME:
        scuffle.enter(login, "well", *names)
    scuffle.pair()
    scuffle.lay(["well on a1"], ["well on a8"]).run(moves)
    for entry in scuffle.game.ledger.entries:
        check_telling(scuffle.game.ledger, entry)
    return scuffle.seen


def test_random_steps_with_the_standard_pieces_break_nothing():
    seen = Counter()
    for seed in range(4):
        scuffle = Scuffle(seed, Game())
        cards = scuffle.hall.catalogue.templates.values()
        names = [card.name for card in cards if card.kind != "generator" and card.level == 1]
        names = {*scuffle.chance.sample(names, 10), "small mirror", "moss troll"}
        seen += scuffled(scuffle, sorted(names), 40)
    assert seen.keys() >= {"placed", "paid", "fired", "slain", "moved", "out-of-range"}


def test_no_piece_that_passes_the_survey_breaks_a_duel():
    seen = Counter()
    for seed in range(18):
        scuffle, names = Scuffle(seed, Game()), []
        for name in "abcdef":
            edit = {"add piece": name, **Tinker(random.Random(f"{seed}{name}")).template()}
            for event in scuffle.game.send(proposing(edit))["events"]:
                scuffle.play("mary", "apply", change=event["change"])
                names.append(name)
        seen += scuffled(scuffle, names, 24) + Counter(passed=len(names))
    assert seen.keys() >= DEEDS | CODES and seen["passed"] > 70
