"""A Round ends exactly when it would if every player were tested after every Move."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from itlives.games import editions
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.inventory import Part, Spares
from itlives.games.it_lives.rulebook.vocabulary import TOTALS
from itlives.games.it_lives.scope import PlayerScope
from itlives.ledger.outcome import Outcome
from itlives.ledger.replay import Replay
from itlives.rules.effects import Effect, Line
from itlives.rules.formula import Reference
from itlives.rules.language import Language
from itlives.rules.names import NUMBER, TRUTH
from support.changes import next_move
from support.game import OPEN, OPEN_2, Game
from support.random_moves import random_move

LOGINS = ["alice", "bob", "carol", "dave"]
WINS = [
    "muscle + speed + dreadfulness >= 33",
    "ndays >= 2 and muscle == highest(muscle) and muscle > lowest(muscle) + 3",
    "total(torches) >= 9 and turns == lowest(turns)",
    "total(spares) >= 7 and spares >= 3",
    "rivals == 2 and gold < 100 and ndays >= 1",
    "weather == stormy and broken >= 1",
    "incapacitated or sacked >= 1",
    "holding('wooden leg') + holding('puny arm') >= 1 and not dead",
    "spares >= 3",
    "has('wooden leg') < 2 or wearing('puny arm') < 2",
    "mod(points, 3) == 0 and rivals >= 3",
    "gold > 110",
    "ndays >= 4",
]


EDITION_2_WINS = [
    "ndays >= 2 and merit > second(merit) + 2",
    "bought >= 1 or takings >= 20 or torches >= 9",
]


def players_who_meet(conditions, state):
    """Test every player in the plain way."""
    return [
        login
        for login, player in sorted(state.players.items())
        if not player.pending_exit
        and any(condition.holds(PlayerScope(state, login)) for condition in conditions)
    ]


def send_and_check(game, move):
    """Send a Move, and check that no win was missed, and that those who left or lost are gone."""
    events = game.send(move)["events"]
    state = game.ledger.games["it-lives"].state
    gone = {event["player"] for event in events if event["kind"] in ("left", "lab-destroyed")}
    assert gone.isdisjoint(state.players)
    if state.round and "rounds" not in state.rulebook.ignored_rules:
        assert players_who_meet(state.round.win, state) == []
    if any(event["kind"] == "round-ended" and event["ending"] == "won" for event in events):
        ended = state.rounds[-1]
        assert ended.winners == players_who_meet(ended.win, ended.final_state)


@pytest.mark.sampled
@pytest.mark.parametrize("win", [*WINS, *EDITION_2_WINS])
def test_no_win_is_missed_in_a_random_game(win):
    rng, game = random.Random(win), Game(OPEN if win in WINS else OPEN_2)
    for _ in range(500):
        if not game.ledger.games["it-lives"].state.round:
            send_and_check(game, f'player: mary\nmove: start-round\nwin: "{win}"')
        send_and_check(game, random_move(rng, game.ledger, LOGINS))
    assert sum(bool(round_["winners"]) for round_ in game.it_lives["rounds"]) >= 2


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(8))
def test_no_win_is_missed_while_the_rules_change(seed):
    rng, game = random.Random(seed), Game()
    for _ in range(300):
        if not game.ledger.games["it-lives"].state.round:
            send_and_check(game, f'player: mary\nmove: start-round\nwin: "{rng.choice(WINS)}"')
        send_and_check(game, next_move(rng, game))
    assert Counter(entry["move"] for entry in game.log if entry["status"] == "played")["apply"] > 5


SILENT_CHANGES = {
    "gold > 100": lambda state, bob: bob.attributes.update(gold=101),
    "points == 0": lambda state, bob: state.accounts.change("bob", "points", 0, Outcome(), ""),
    "sacked == 1": lambda state, bob: setattr(bob, "sacked", 1),
    "incapacitated": lambda state, bob: bob.creature.set_broken(bob.creature.parts[0], True),
    "holding(wheel) == 1": lambda state, bob: bob.spares.add(Part(99, "wheel", "bob")),
    "spares == 1": lambda state, bob: setattr(bob, "spares", Spares.of([Part(99, "wheel", "bob")])),
    "rivals == 0": lambda state, bob: state.without_labs.add("alice"),
    "muscle > 11 and gold < 100": lambda state, bob: setattr(state, "weather", "stormy"),
}
"""By Winning Condition, a change of the state that makes bob meet it."""


@pytest.mark.parametrize("win", SILENT_CHANGES)
def test_a_verb_that_records_no_event_still_wins_the_round(win):
    class Bless(Effect):
        bless: Reference

        def check(self, checker):
            pass

        def play(self, context):
            SILENT_CHANGES[win](context.state, context.player(self.bless))

        def describe(self, glossary):
            return Line("the target is blessed")

    edition = editions.known()[1]
    language = Language()
    language._verbs = {**edition.verbs[ItLives], "bless": Bless}
    verbs = {**edition.verbs, ItLives: language}
    game = Game(found=None)
    game.replay = Replay({1: replace(edition, verbs=verbs)})
    game.play(OPEN)
    game.change("- {add move: bless, keys: {target: player}, effects: {bless: target}}")
    game.join("alice", "bob")
    game.decree("bob", "lose: {gold: 1}")
    game.start(win)
    entry = game.play("player: alice\nmove: bless\ntarget: bob")
    assert [event["kind"] for event in entry["events"]][:2] == ["moved", "round-ended"]
    assert game.it_lives["rounds"][0]["winners"] == ["bob"]


def test_a_winning_condition_can_use_every_name():
    game = Game(OPEN_2)
    game.join("alice")
    names = game.ledger.games["it-lives"].names()
    terms = [name for name, kind in names.kinds.items() if kind == NUMBER]
    terms += [f"{name}({'gold' if name in TOTALS else 'wheel'})" for name in names.counts]
    conditions = [name for name, kind in names.kinds.items() if kind == TRUTH]
    others = names.kinds.keys() - {*terms, *conditions}
    assert others == {"weather", "player", "nobody", "nothing", "phase", "active"}
    conditions = [name for name in conditions if name != "running"]
    conditions += ["not running", "player == nobody", "active == player", "phase != nothing"]
    game.start(f"[{' + '.join(terms)} < 0, {', '.join(conditions)}, weather == stormy]")
    assert game.it_lives["rounds"][0]["running"]


def test_a_player_whose_lab_is_spared_after_waiting_can_win():
    game = Game(OPEN_2)
    game.join("alice", "bob")
    game.start("gold > 100")
    game.kill("bob")
    game.decree("bob", "set: {torches: 10}")
    game.decree("bob", "gain: {gold: 1}")
    game.mark("losing")
    game.new_day()
    assert game.it_lives["rounds"][0]["running"]
    game.new_day()
    assert game.it_lives["rounds"][0]["winners"] == ["bob"]


@pytest.mark.parametrize(
    ("bonus", "cause"),
    [
        ("rivals", "player: carol\nmove: join"),
        ("1 + torches", "player: alice\nmove: loot"),
        ("1 + spares", "player: alice\nmove: loot"),
        ("1 + ndays", "player: mary\nmove: new-day"),
    ],
)
def test_a_win_through_a_bonus_is_seen(lobby, bonus, cause):
    lobby.change(f"- {{add rule: spur, bonus: {{intelligence: {bonus}}}}}")
    lobby.join("alice", "bob")
    lobby.start("intelligence >= 7")
    assert lobby.it_lives["rounds"][0]["running"]
    lobby.play(cause)
    assert "alice" in lobby.it_lives["rounds"][0]["winners"]


def test_a_win_by_having_a_spare_taken_is_seen(lobby):
    lobby.change("""
        - add move: steal
          keys:
            target: player
            old: {is: part, from: creature}
            new: {is: part, from: target.spares}
          effects: {replace: old, with: new}
    """)
    lobby.join("alice", "bob")
    for login in ("alice", "bob"):
        lobby.decree(login, "grant: wheel")
    lobby.start("spares == 0")
    lobby.play("player: alice\nmove: steal\ntarget: bob\nold: wooden leg\nnew: wheel")
    assert lobby.it_lives["rounds"][0]["winners"] == ["bob"]
