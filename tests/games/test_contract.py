"""What every Subgame must do. These tests run for each game in `GAMES`, with its own bots."""

import json
import random
import re
from collections import defaultdict
from itertools import islice
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml

from itlives.admin.moves.move_writer import move_text
from itlives.bots.simulation import SHELLEY, Simulation
from itlives.cli.state_tables import state_tables
from itlives.games import editions, json_output
from itlives.games.base.bots import bots_of
from itlives.games.base.narrator import narrator_class
from itlives.games.base.pages import pages_of
from itlives.games.base.previewer import previewer_of
from itlives.games.editions import GAMES
from itlives.ledger.move import Move
from itlives.ledger.outcome import Outcome
from itlives.preview import schema
from support.browser_engine import forms_of
from support.game import OPEN_2, Game
from support.repo import Repo, itlives
from support.restoring import restore_in_place

MOVES = defaultdict(lambda: 400, diplomacy=450)  # Enough for the bots to finish a contest.
JUNK = ["", "0", "1", "30", "1000000000", "-1", "yes", "s1", "random_bot", "00" * 32, "A" * 1432]
JUNK += [[], {}, [["a"]], {"gold": "1"}, [{"": "x"}]]


# These simulations are slow: they have seals and notes, or bots that look ahead.
SLOW = ("mafia", "chess", "diplomacy")
PARAMS = [pytest.param(it, marks=[pytest.mark.sweep] * (it.name in SLOW)) for it in GAMES]


@pytest.fixture(scope="module", params=PARAMS, ids=lambda game: game.name)
def subgame(request):
    return request.param


@pytest.fixture(scope="module")
def name(subgame):
    return subgame.name


@pytest.fixture(scope="module")
def move_files(name):
    """The Move files of a simulated game between its bots."""
    return list(islice(Simulation("contract", name), MOVES[name]))


def replay(move_files):
    """Land the files one by one, and yield the game and the new entry after entry."""
    game = Game(None)
    for path, keys, _ in move_files:
        yield game, game.land({path: move_text(keys)})[0]


def replay_all(move_files):
    *_, (game, _) = replay(move_files)
    return game


@pytest.fixture(scope="module")
def played(move_files):
    return replay_all(move_files)


def json_key(name):
    return name.replace("-", "_")


def test_its_moves_have_descriptions_and_names_that_the_ledger_does_not_use(played, subgame, name):
    game = played.ledger.games[name]
    assert re.fullmatch("[a-z]+(-[a-z]+)*", name)
    assert set(game.move_types()).isdisjoint(["found", *editions.newest().moves])
    assert set(game.strategies) == set(bots_of(game).strategies) >= {"random"}
    for move_type in game.move_types().values():
        assert move_type.title and move_type.text and issubclass(move_type.model, Move)
        assert all(field.description for field in move_type.model.known_keys().values())


def test_its_bots_make_legal_moves_and_finish(move_files, subgame, name):
    results = []
    for game, entry in replay(move_files):
        assert entry["status"] == "played", entry["reason"]
        if entry["number"] > 3:
            results.append(bots_of(game.ledger.games[name]).winners(game.ledger.games[name]))
    assert None in results and any(results)


def test_the_same_seed_gives_the_same_simulation(move_files, name):
    assert list(islice(Simulation("contract", name), MOVES[name])) == move_files


def test_it_leaves_the_other_games_alone(move_files, played, name):
    ledger_files = [file for file in move_files if file.keys["move"] in ("found", "new-day")]
    unplayed = replay_all(ledger_files).state
    for other in played.ledger.games.keys() - {name}:
        assert played.state[json_key(other)] == unplayed[json_key(other)]
    assert played.state[json_key(name)] != unplayed[json_key(name)]


def test_playing_alters_no_copy_and_no_snapshot(move_files, subgame, name):
    kept = []
    for game, entry in replay(move_files):
        if entry["number"] % 10 == 0:
            snapshot = pages_of(game.ledger.games[name]).snapshot()
            kept.append((game.ledger.copy(), json.dumps(game.state), snapshot, repr(snapshot)))
    for copy, state, snapshot, snapshot_repr in kept:
        assert json.dumps(json_output.state(copy)) == state and repr(snapshot) == snapshot_repr


def test_a_restored_game_replays_like_the_original(move_files, played, name):
    rng = random.Random(1)
    for game, entry in replay(move_files):
        if entry["number"] == 1 or rng.random() < 0.05:
            tables = list(state_tables(game.ledger))
            restore_in_place(game.ledger, name)
            assert list(state_tables(game.ledger)) == tables
    assert game.log == played.log
    assert game.state == played.state


def test_its_bots_play_a_restored_game_like_the_original(move_files, name):
    rng, simulation = random.Random(2), Simulation("contract", name)
    for expected, file in zip(move_files[: MOVES[name] // 2], simulation, strict=False):
        assert file == expected
        if rng.random() < 0.05:
            restore_in_place(simulation.ledger, name)


@pytest.mark.sampled
def test_previewing_moves_changes_nothing(move_files):
    for game, entry in replay(move_files):
        if entry["number"] % 45 == 0:
            before, ledger = json.dumps(game.state), game.ledger
            for login in (SHELLEY, "newcomer", next(iter(ledger.bots))):
                assert forms_of(ledger, login)
            assert json.dumps(game.state) == before


def test_a_move_waits_exactly_when_it_casts_dice(name):
    """Replay a game with the Shelley's dice. Using its seed as entropy gives the same dice."""
    seed, game = "5e" * 32, Game(None)
    found, *others = islice(Simulation(seed, name), MOVES[name])
    game.play(move_text({k: v for k, v in found.keys.items() if k not in ("dice", "seed")}))
    for path, keys, _ in others:
        (entry,) = game.land({path: move_text(keys)})
        if waited := entry["status"] == "waiting":
            covers = game.ledger.queue.covers()
            roll = {"player": SHELLEY, "move": "roll", "covers": covers, "entropy": seed}
            game.play(move_text(roll))
        settled = game.ledger.entries[entry["number"] - 1]
        assert (settled.status, bool(settled.dice)) == ("played", waited), path


def test_every_event_has_at_most_one_narrator_and_every_die_is_in_one_event(played, subgame):
    for entry in played.log:
        assert "nothing came of it" not in entry["sentence"]
        dice_in_events = [k for event in entry["events"] for k in event.get("dice", [])]
        assert dice_in_events == list(range(len(entry["dice"])))
        for event in entry["events"]:
            assert sum(narrator_class(game).phrase(event) is not None for game in GAMES) <= 1, event
    assert json.loads(json.dumps(played.log)) == played.log
    assert json.loads(json.dumps(played.state)) == played.state


def test_its_previewer_summarizes_its_moves(played, subgame, name):
    game, summarized = played.ledger.games[name], 0
    for entry in played.ledger.entries:
        outcome = Outcome()
        outcome.events = list(entry.events)
        is_told = any("subject" in event for event in entry.events)
        has_summary = is_told or any(previewer_of(game).summary(game, outcome))
        summarized += entry.game == name and has_summary
    assert summarized > 10


def test_a_move_with_junk_values_plays_or_is_refused_without_changing_anything(move_files, name):
    rng, codes = random.Random(1), set()
    for length in (3, 30, 120):
        game = replay_all(move_files[:length])
        move_types = list(game.ledger.games[name].move_types().values())
        for _ in range(150):
            move_type, player = (
                rng.choice(move_types),
                rng.choice([*game.ledger.accounts, "stranger"]),
            )
            keys = {
                key: rng.choice(JUNK) for key in move_type.model.own_keys() if rng.random() < 0.8
            }
            before = game.state
            entry = game.send(
                json.dumps({"player": player, "game": name, "move": move_type.name, **keys})
            )
            if entry["status"] == "refused":
                assert game.state == before and entry["reason"].endswith((".", "?"))
            codes.add(entry["code"])
    assert None in codes and len(codes) > 1
    assert "bad-value" in codes or not any(move_type.model.own_keys() for move_type in move_types)


def test_the_ledgers_own_moves_can_be_sent_to_it(lobby, name):
    lobby = lobby if name in lobby.ledger.games else Game(OPEN_2)

    def send(move):
        return lobby.send(f"player: mary\ngame: {name}\nmove: {move}")

    assert send("propose\ntitle: T\ntext: In prose.")["status"] == "played"
    assert send("apply\nchange: c1")["status"] == "played"
    assert send("decree\nreason: R\ntarget: mary\ngain: {shillings: 5}")["status"] == "played"
    assert send("pause\nonly-if: nothing > 1")["code"] == "bad-formula"
    assert send("mark\nrule: no such rule")["code"] == "unknown-rule"
    assert send("decree\nreason: R\ntarget: mary\ngain: {nothing: 5}")["status"] == "refused"
    assert lobby.state["accounts"]["mary"]["shillings"] == 1005


def test_its_moves_fit_the_published_schema(move_files, played):
    validator = jsonschema.Draft7Validator(json.loads(schema.move_schema(played.ledger)))
    for keys in {file.keys["move"]: file.keys for file in move_files}.values():
        text = re.sub(r"'(\d+|yes)'", r"\1", move_text(keys).decode())  # As a person writes it.
        validator.validate(json.loads(json.dumps(yaml.safe_load(text), default=str)))


def test_it_shows_in_a_terminal(played, subgame):
    assert any(subgame.title in table.title for table in state_tables(played.ledger))


@pytest.mark.sampled
def test_every_command_and_the_site_work_on_its_simulation(tmp_path, subgame, name):
    players = ("--players", {"mafia": 5, "chess": 2}.get(name, 3))
    itlives("simulate", tmp_path, "--moves", 120, "--seed", "1", "--game", name, *players)
    repo = Repo(tmp_path)
    log = repo.json("log")
    sent = [entry for entry in log if entry["game"] == name and entry["player"] != SHELLEY]
    # Chess's moves and Diplomacy's seals are too many for the feed, which has what they lead to.
    news = {"chess": "won", "diplomacy": "moves made"}.get(name)
    told = [entry for entry in log if news in entry["sentence"]] if news else sent
    last_played = told[-1]
    assert repo.json("verify")["passed"] and json_key(name) in repo.json("state")

    # In a game that its players begin, the Shelley only seats the bots.
    shelleys = [entry for entry in log if entry["player"] == SHELLEY]
    shelleys = next((entry for entry in shelleys if entry["game"] == name), shelleys[1])
    base, head = f"{shelleys['commit']}^1", f"{shelleys['commit']}^2"
    assert repo.json("check", "--base", base, "--head", head, "--actor", SHELLEY)["passed"]

    repo.itlives("build", "--strict")
    site = tmp_path / "site"
    assert last_played["sentence"] in "".join(
        ElementTree.parse(site / "feed.xml").getroot().itertext()
    )
    rulebook_html = (site / subgame.rulebook_address / "index.html").read_text()
    for move_type in repo.ledger().games[name].move_types().values():
        assert f'id="move-{move_type.name}"' in rulebook_html
    estimate = repo.json("estimate", "--game", name, "--rounds", 2, *players, "--jobs", 1)
    assert estimate[0]["now"]["wins"]
