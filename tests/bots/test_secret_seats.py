"""A bot in a game with secrets: its key, what it can see, and what others can see of it."""

import gc
import json
from base64 import b64decode
from itertools import count, islice
from random import Random
from types import FunctionType, ModuleType

import pytest

from itlives.bots import live, rounds
from itlives.bots.seat import random_dice
from itlives.bots.secret_seat import SecretSeat
from itlives.games.base.knowledge import Knowledge
from itlives.games.engine.secrets.hidden_play import open_order
from itlives.ledger.crypto import seal_orders
from itlives.ledger.crypto.sealing import Secret
from support.added_games import Nomic, recipe
from support.bot_village import BotVillage
from support.game import OPEN_2, Game
from support.pulls import move
from support.repo import Repo
from support.rumble import SECRET

BOTH = {"detective": "yes", "doctor": "yes"}


def deals(bots=7, strategy="sensible"):
    """Yield villages that differ only in the Scribe's secret, and so in the deal."""
    for number in count():
        yield BotVillage(bots, strategy, material=bytes([number]), **BOTH).enter_bots()


def decide(village, login, seed=0, tactic=None):
    """Return a bot's next Move, with any seal opened."""
    seat = SecretSeat(village.game.ledger, "mafia", login, Random(seed), village.secret)
    keys = (made := seat.decide(tactic)) and made.keys
    if not keys or keys["move"] != "sealed-order":
        return keys
    contest = village.duties.contest()
    seal = b64decode(keys["sealed"])
    return open_order(
        seat.game, contest.private_key(village.secret), contest.phase.number, login, seal
    )


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("strategy", "role"), [("sensible", "villager"), ("sensible", "mafia"), ("random", "doctor")]
)
def test_a_bot_acts_alike_in_games_that_differ_only_in_what_it_may_not_know(strategy, role):
    villages = deals(strategy=strategy)
    first = next(villages)
    login = first.living(role)[0]
    second = next(it for it in villages if it.roles[login] == role and it.roles != first.roles)
    for phase in ("day", "night"):
        assert first.state["phase"]["name"] == phase
        choices = [[decide(it, login, seed) for seed in range(20)] for it in (first, second)]
        assert choices[0] == choices[1] and len(set(map(json.dumps, choices[0]))) > 2
        for village in (first, second) if phase == "day" else ():
            village.skip_day()


@pytest.mark.sweep
def test_whether_a_bot_moves_and_with_which_kind_of_move_does_not_depend_on_its_role():
    first, *others = villages = list(islice(deals(8), 3))
    assert all(other.roles != first.roles for other in others)
    for village in villages:  # By day 2 the Detective has a finding, and nobody has died.
        village.skip_day()
        (detective,), suspect = village.living("detective"), village.living("mafia")[0]
        village.night(**{detective: ("investigate", suspect)})
    seeds, kinds = count(), set()
    while first.state["phase"]:
        for login in first.bots:
            moves = [decide(village, login, next(seeds)) for village in villages]
            (kind,) = {keys and keys["move"] for keys in moves}
            kinds.add(kind)
            for village in villages if kind else ():
                village.game.play(json.dumps(moves[0]))
    assert kinds == {"remark", "accuse", None}


def test_a_tactic_can_reach_no_secret_but_its_own():
    village = BotVillage(8, **BOTH).enter_bots()
    login, seats = village.living("mafia")[0], []
    decide(village, login, tactic=lambda seat: seats.append(seat) or ())
    assert seats[0].game.world.values["role"] == {login: "mafia"}
    assert "role" not in village.subgame.world.values
    reached, todo = {}, seats
    while todo:
        if id(it := todo.pop()) not in reached and not isinstance(
            it, type | ModuleType | FunctionType
        ):
            reached[id(it)] = it
            todo += gc.get_referents(it)
    assert not any(isinstance(it, Secret) for it in reached.values())
    assert sum(isinstance(it, Knowledge) for it in reached.values()) == 1
    texts = {it for it in reached.values() if isinstance(it, str)}
    assert [owner for owner, key in village.keys.items() if key in texts] == [login]


def test_live_bots_take_their_order_from_the_public_seed_but_not_their_choices():
    village = BotVillage().enter_bots()
    runs = [list(next(live.move_batches(village.game.ledger, village.secret))) for _ in range(2)]
    first, second = ([(keys["player"], keys["move"]) for keys in run] for run in runs)
    assert first == second and runs[0] != runs[1]


def test_every_bot_seals_one_order_even_if_its_tactic_has_none():
    village = BotVillage(5).enter_bots()
    village.skip_day()
    for login in village.bots:
        legal = {"suspect", "kill" if village.roles[login] == "mafia" else "suspect"}
        assert decide(village, login, tactic=lambda _: ())["move"] in legal
    assert sorted(keys["player"] for keys in village.let_bots_move()) == sorted(village.bots)


def test_bots_wait_without_the_automatic_scribes_own_secret():
    village = BotVillage(5).enter_bots()
    assert not village.let_bots_move(None)
    assert not village.let_bots_move(seal_orders.secret_for(village.game.ledger, b"another"))


def test_a_bot_whose_key_no_longer_fits_gets_a_new_one():
    game = Game(OPEN_2)
    game.play("player: mary\ngame: mafia\nmove: restart-phase\nscribe: sam\nreason: To be safe.")
    village = BotVillage(5, game=game).enter_bots()
    new_secret = seal_orders.secret_for(game.ledger, b"another")
    assert [keys["move"] for keys in village.let_bots_move(new_secret)] == ["new-key"] * 5
    village.scribe()
    assert "accuse" in {keys["move"] for keys in village.let_bots_move(new_secret)}


@pytest.mark.sweep
def test_the_command_says_why_bots_lack_their_keys_and_plays_a_whole_game_with_them(tmp_path, home):
    repo, with_secret = Repo.empty(tmp_path / "game"), {"SCRIBE_SECRET": SECRET}
    seating = move("mary", f"seat\ngame: mafia\nstrategy: [{'sensible, ' * 5}]")
    opening = move("mary", "open-game\ngame: mafia\nplayers: 5\nndays: 2")
    repo.commit({"moves/0.yml": OPEN_2, "moves/1.yml": seating, "moves/2.yml": opening})
    assert "Their keys come from SCRIBE_SECRET" in repo.itlives("bots").stderr
    assert not repo.json("state")["mafia"]["players"]
    repo.itlives("bots", env=with_secret)
    assert len(repo.json("state")["mafia"]["players"]) == 3
    wrong = repo.itlives("bots", env={"SCRIBE_SECRET": "ab" * 32}).stderr
    assert "The bots of Mafia can't play. This is not the secret that began game 1" in wrong
    for _ in range(12):
        repo.itlives("day", "--extra", env=with_secret)
        repo.itlives("bots", env=with_secret)
        if ending := repo.json("state")["mafia"]["games"][0]["ending"]:
            break
    assert ending in ("mafia-wins", "village-wins")
    assert {entry["status"] for entry in repo.json("log")} == {"played"}


@pytest.mark.sweep
def test_the_random_bot_finishes_an_added_card_game_and_always_lays_a_card_of_its_own():
    game = Nomic()
    game.enact(recipe("secrets.md", "A card game with hidden hands"))
    settings = rounds.RoundSettings("tricks", {}, None, ["random"], 4, 30, "1")
    ledger, group, rng = rounds.start_round(game.ledger, settings, 0)
    story = []
    for made in rounds.round_moves(ledger, group, 30):
        made.play(ledger, random_dice(rng))
        story += [phase for event in made.entry.events for phase in event.get("story", ())]
    (contest,) = ledger.games["tricks"].world.contests
    assert contest["ending"] == "most-tricks"
    chosen = [line for phase in story for line in phase["lines"] if " chose Card " in line["text"]]
    assert len(chosen) == 5 * len(contest["taken"])
