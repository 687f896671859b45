"""What every Subgame must do. A game that is added to the list is tested here with no more ado."""

import json
import random
import re
from itertools import islice
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml

from itlives import editions
from itlives.bots.simulation import SHELLEY, Simulation
from itlives.core.move import Move
from itlives.core.outcome import Outcome
from itlives.desk.writing import move_text
from itlives.games import GAMES
from itlives.prospects.budget import Budget
from itlives.prospects.menu import menu
from itlives.views import documents, schema, terminal
from support.game import Game
from support.repo import Repo, itlives

MOVES = 400
JUNK = ["", "0", "1", "30", "1000000000", "-1", "yes", "s1", "random_bot", "00" * 32, "A" * 1432]
JUNK += [[], {}, [["a"]], {"gold": "1"}, [{"": "x"}]]


@pytest.fixture(scope="module", params=GAMES, ids=lambda game: game.rules.name)
def subgame(request):
    return request.param


@pytest.fixture(scope="module")
def name(subgame):
    return subgame.rules.name


@pytest.fixture(scope="module")
def sent(name):
    """A game between its bots."""
    return list(islice(Simulation("contract", name), MOVES))


def replayed(sent, at_dusk=None):
    """The game after each Move, with that Move's entry."""
    game = Game(None, at_dusk)
    for path, keys, _ in sent:
        yield game, game.land({path: move_text(keys)})[0]


@pytest.fixture(scope="module")
def played(sent):
    return [*replayed(sent)][-1][0]


def key_of(name):
    return name.replace("-", "_")


def test_its_moves_leave_the_ledgers_names_alone_and_say_what_they_are(played, subgame, name):
    rules = played.ledger.games[name]
    assert re.fullmatch("[a-z]+(-[a-z]+)*", name)
    assert set(rules.forms()).isdisjoint(["found", *editions.newest().moves])
    assert set(rules.strategies) == set(subgame.bots.strategies) >= {"random"}
    for form in rules.forms().values():
        assert form.title and form.text and issubclass(form.model, Move)
        assert all(field.description for field in form.model.keys_taken().values())


def test_its_bots_make_legal_moves_and_finish(sent, subgame, name):
    results = []
    for game, entry in replayed(sent):
        assert entry["status"] == "played", entry["reason"]
        if entry["number"] > 3:
            results.append(subgame.bots.winners(game.ledger.games[name]))
    assert None in results and any(results)


def test_the_seed_decides_every_byte(sent, name):
    assert list(islice(Simulation("contract", name), MOVES)) == sent


def test_it_leaves_the_other_games_alone(sent, played, name):
    without = [each for each in sent if each.keys["move"] in ("found", "new-day")]
    bare = [*replayed(without)][-1][0].state
    for other in played.ledger.games.keys() - {name}:
        assert played.state[key_of(other)] == bare[key_of(other)]
    assert played.state[key_of(name)] != bare[key_of(name)]


def test_playing_alters_no_copy_and_no_snapshot(sent, subgame, name):
    kept = []
    for game, entry in replayed(sent):
        if entry["number"] % 10 == 0:
            snapshot = subgame.snapshot(game.ledger.games[name])
            kept.append((game.ledger.copy(), json.dumps(game.state), snapshot, repr(snapshot)))
    for twin, state, snapshot, shown in kept:
        assert json.dumps(documents.state(twin)) == state and repr(snapshot) == shown


@pytest.mark.sampled
def test_looking_ahead_changes_nothing(sent):
    for game, entry in replayed(sent):
        if entry["number"] % 45 == 0:
            before, ledger = json.dumps(game.state), game.ledger
            for login in (SHELLEY, "newcomer", next(iter(ledger.bots))):
                assert menu(ledger, login, Budget(12, 3)).offers
            assert json.dumps(game.state) == before


def test_a_move_waits_exactly_when_it_casts_dice(name):
    """A game with open dice is played again with the Shelley's, whose entropy is its seed."""
    seed, game = "5e" * 32, Game(None)
    found, *others = islice(Simulation(seed, name), MOVES)
    game.play(move_text({k: v for k, v in found.keys.items() if k not in ("dice", "seed")}))
    for path, keys, _ in others:
        (entry,) = game.land({path: move_text(keys)})
        if waited := entry["status"] == "waiting":
            covers = game.ledger.queue.covers()
            roll = {"player": SHELLEY, "move": "roll", "covers": covers, "entropy": seed}
            game.play(move_text(roll))
        settled = game.ledger.entries[entry["number"] - 1]
        assert (settled.status, bool(settled.dice)) == ("played", waited), path


def test_every_move_is_told_by_one_game_and_every_die_by_one_event(played, subgame):
    for entry in played.log:
        assert "nothing came of it" not in entry["sentence"]
        told = [k for event in entry["events"] for k in event.get("dice", [])]
        assert told == list(range(len(entry["dice"])))
        for event in entry["events"]:
            assert sum(game.tell(event) is not None for game in GAMES) <= 1, event
    assert json.loads(json.dumps(played.log)) == played.log
    assert json.loads(json.dumps(played.state)) == played.state


def test_what_it_tells_it_also_foretells(played, subgame, name):
    rules, foretold = played.ledger.games[name], 0
    for entry in played.ledger.entries:
        outcome = Outcome()
        outcome.events = list(entry.events)
        foretold += entry.game == name and any(subgame.foretell(rules, rules, outcome))
    assert foretold > 10


def test_any_values_give_a_move_or_a_refusal_that_changes_nothing(sent, name):
    rng, codes = random.Random(1), set()
    for place in (3, 30, 120):
        game = [*replayed(sent[:place])][-1][0]
        forms = list(game.ledger.games[name].forms().values())
        for _ in range(150):
            form, player = rng.choice(forms), rng.choice([*game.ledger.accounts, "stranger"])
            keys = {key: rng.choice(JUNK) for key in form.model.own_keys() if rng.random() < 0.8}
            before = game.state
            entry = game.send(
                json.dumps({"player": player, "game": name, "move": form.name, **keys})
            )
            if entry["status"] == "refused":
                assert game.state == before and entry["reason"].endswith((".", "?"))
            codes.add(entry["code"])
    assert None in codes and len(codes) > 1
    assert "bad-value" in codes or not any(form.model.own_keys() for form in forms)


def test_the_ledgers_own_moves_reach_it(lobby, name):
    def send(move):
        return lobby.send(f"player: mary\ngame: {name}\nmove: {move}")

    assert send("propose\ntitle: T\ntext: In prose.")["status"] == "played"
    assert send("apply\nchange: c1")["status"] == "played"
    assert send("decree\nreason: R\ntarget: mary\ngain: {shillings: 5}")["status"] == "played"
    assert send("pause\nonly-if: nothing > 1")["code"] == "bad-formula"
    assert send("mark\nrule: no such rule")["code"] == "unknown-rule"
    assert send("decree\nreason: R\ntarget: mary\ngain: {nothing: 5}")["status"] == "refused"
    assert lobby.state["accounts"]["mary"]["shillings"] == 1005


def test_its_moves_fit_the_published_schema(sent, played):
    validator = jsonschema.Draft7Validator(json.loads(schema.move_schema(played.ledger)))
    for keys in {each.keys["move"]: each.keys for each in sent}.values():
        text = re.sub(r"'(\d+|yes)'", r"\1", move_text(keys).decode())  # As a person writes it.
        validator.validate(json.loads(json.dumps(yaml.safe_load(text), default=str)))


def test_it_shows_in_a_terminal(played, subgame):
    assert any(subgame.rules.title in grid.title for grid in terminal.state_grids(played.ledger))


@pytest.mark.sampled
def test_every_command_and_the_site_work_on_its_simulation(tmp_path, subgame, name):
    itlives("simulate", tmp_path, "--moves", 120, "--seed", "1", "--game", name, "--players", 3)
    repo = Repo(tmp_path)
    log = repo.json("log")
    last = next(
        each for each in reversed(log) if each["game"] == name and each["player"] != SHELLEY
    )
    assert repo.json("verify")["passed"] and key_of(name) in repo.json("state")

    own = next(each for each in log if each["game"] == name and each["player"] == SHELLEY)
    base, head = f"{own['commit']}^1", f"{own['commit']}^2"
    assert repo.json("check", "--base", base, "--head", head, "--actor", SHELLEY)["passed"]

    repo.itlives("build", "--strict")
    site = tmp_path / "site"
    assert last["sentence"] in "".join(ElementTree.parse(site / "feed.xml").getroot().itertext())
    rules = (site / subgame.rules_address / "index.html").read_text()
    for form in repo.ledger().games[name].forms().values():
        assert f'id="move-{form.name}"' in rules
    estimate = repo.json("estimate", "--game", name, "--rounds", 2, "--players", 3, "--jobs", 1)
    assert estimate[0]["now"]["wins"]
