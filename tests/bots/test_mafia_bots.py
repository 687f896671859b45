"""How Mafia's bots play, in real, simulated and estimated games."""

import json
import re
from collections import Counter
from functools import partial
from itertools import islice
from random import Random

import pytest

from itlives.bots import estimates, rounds, secret_seat
from itlives.bots.secret_seat import SecretSeat
from itlives.bots.simulation import Simulation, found_in_memory
from itlives.games import json_output
from itlives.games.mafia.bots import day
from support.added_games import Nomic, recipe
from support.bot_village import BotVillage
from support.game import OPEN_2, Game
from support.repo import Repo, itlives
from support.secrets import open_village

BOTH = {"detective": "yes", "doctor": "yes"}


def with_alice(bots=6, **opening):
    village = BotVillage(bots, players=bots + 1, **opening)
    village.enter("alice")
    return village.enter_bots()


def choices(village, login, count=30):
    """Return what a bot does now, with each of several seeds."""
    ledger, people = village.game.ledger, ["alice"]
    seats = (
        SecretSeat(ledger, "mafia", login, Random(seed), village.secret, people=people)
        for seed in range(count)
    )
    return [seat.decide().keys for seat in seats]


@pytest.mark.parametrize("all_at_once", [False, True])
@pytest.mark.parametrize(("friends", "early_bots"), [(0, 4), (5, 2)])
def test_bots_leave_seats_for_people_until_the_last_nday(friends, early_bots, all_at_once):
    game = Game(OPEN_2)
    for number in range(friends):
        game.ledger.accounts.open(f"friend{number}")
    village = BotVillage(9, game=game, players=7)
    for _ in range(2):
        village.let_bots_move(all_at_once=all_at_once)
        assert len(village.state["players"]) == early_bots
        village.dawn()
    village.let_bots_move(all_at_once=all_at_once)
    assert len(village.state["players"]) == 7


def test_bots_keep_a_seat_free_in_a_village_that_is_open_for_one_nday():
    village = BotVillage(9, players=7, ndays=1)
    assert len(village.let_bots_move()) == 6


@pytest.mark.parametrize("strategy", ["sensible", "random"])
def test_bots_leave_the_deciding_accusation_until_every_person_has_accused(strategy):
    village = with_alice(strategy=strategy)
    village.let_bots_move()
    village.dawn()
    village.let_bots_move()
    assert village.state["phase"]["name"] == "day"
    assert max(player["accusers"] for player in village.state["players"].values()) in (2, 3)
    assert not village.let_bots_move()


def test_bots_lynch_someone_once_the_people_have_accused(monkeypatch):
    monkeypatch.setattr(secret_seat, "SystemRandom", partial(Random, 1))
    village = with_alice()
    village.play("alice", "accuse", target="sensible_bot")
    village.let_bots_move()
    assert village.duties.contest().next_command() == "announce"
    village.scribe()
    assert "lynched" in village.state["games"][0]["fate"].values()


@pytest.mark.sweep
def test_bots_believe_a_persons_finding_until_it_proves_false():
    village = with_alice(8, **BOTH)
    innocent, *others = [login for login in village.living("villager") if login != "alice"]

    def most_accused():
        made = (keys for login in others for keys in choices(village, login))
        return Counter(keys["target"] for keys in made if "target" in keys).most_common(1)[0][0]

    village.play("alice", "remark", message=f"I'm the detective, and {innocent} is mafia!")
    for login in others:
        village.play(login, "remark", message="Hm.")
    assert most_accused() == innocent
    village.lynch(innocent)
    village.night()
    for login in others:
        village.play(login, "remark", message="Hm.")
    assert most_accused() == "alice"


def remarks_on_day_2(role, investigated_role, is_in_danger):
    """Return what the bots of one role may say, as `(target, "is" or "is not")` or as None."""
    village = BotVillage(9, **BOTH).enter_bots()
    (detective,), investigated = village.living("detective"), village.living(investigated_role)[0]
    village.skip_day()
    village.night(**{detective: ("investigate", investigated)})
    login = village.living(role)[-1]
    for accuser in village.living("villager")[:2] if is_in_danger else ():
        village.play(accuser, "accuse", target=login)
    found = (
        re.search(r"(\w+) (is|is not) Mafia", it["message"])
        for it in choices(village, login, 250 if role == "mafia" else 40)
    )
    return investigated, {match and match.groups() for match in found}


@pytest.mark.sweep
@pytest.mark.parametrize("is_in_danger", [False, True])
def test_the_detective_tells_true_findings_and_no_kind_of_remark_proves_a_role(
    is_in_danger, monkeypatch
):
    monkeypatch.setattr(day, "_CHANCE_TO_SPEAK_OF_FINDINGS", 1)
    for side, verdict in (("mafia", "is"), ("villager", "is not")):
        investigated, said = remarks_on_day_2("detective", side, is_in_danger)
        assert said == {(investigated, verdict), None}
    _, said = remarks_on_day_2("mafia", "villager", is_in_danger)
    assert {finding and finding[1] for finding in said} == {"is", "is not", None}


@pytest.mark.sweep
def test_each_role_sends_its_own_order_and_the_mafia_agree_from_the_second_night():
    village = BotVillage(12, **BOTH).enter_bots()
    mafia, (detective,), investigated = village.living("mafia"), village.living("detective"), []
    expected = {"mafia": "kill", "detective": "investigate", "doctor": "protect"}
    for night in range(3):
        village.skip_day()
        living, orders = village.living(), village.bots_night()
        assert {login: order["move"] for login, order in orders.items()} == {
            login: expected.get(village.roles[login], "suspect") for login in living
        }
        victims = {orders[login]["target"] for login in mafia}
        assert not victims & {*mafia} and (len(victims) == 1 or night == 0)
        investigated += [orders[detective]["target"]] if detective in orders else []
    assert len(set(investigated)) == len(investigated)


@pytest.mark.sweep
@pytest.mark.parametrize("strategy", ["sensible", "random"])
def test_a_bot_plays_a_role_that_a_change_added(strategy):
    game = Nomic()
    game.enact(recipe("games/mafia.md", "Add a role"))
    village = BotVillage(9, strategy, game=game).enter_bots()
    (vigilante,) = village.living("vigilante")
    village.skip_day()
    assert village.bots_night()[vigilante]["move"] == "shoot"


@pytest.mark.sweep
def test_a_simulated_game_has_real_seals_and_replays_to_the_state_that_its_seed_gives(tmp_path):
    itlives("simulate", tmp_path / "a", "--game", "mafia", "--moves", 250, "--seed", 1)
    repo, again = Repo(tmp_path / "a"), Simulation("1", "mafia")
    files = list(islice(again, 250))
    state = repo.json("state")
    assert state == json_output.state(again.ledger)
    assert {entry["status"] for entry in repo.json("log")} == {"played"}
    finished = [game for game in state["mafia"]["games"] if game["ending"]]
    assert finished and all(game["ending"].endswith("-wins") for game in finished)
    assert all("removed" not in game["fate"].values() for game in finished)
    sealed = next(file for file in files if file.keys["move"] == "sealed-order")
    assert sealed.keys["sealed"] in "".join((repo.path / sealed.path).read_text().split())


@pytest.mark.sweep
def test_an_estimate_reports_each_ending(tmp_path):
    options = ("estimate", "--standard", "--game", "mafia")
    text = itlives(*options, "--preset", "both", "--rounds", 8, cwd=tmp_path).stdout
    assert "Ending: mafia-wins" in text and "Ending: village-wins" in text
    assert "8 Rounds of 7 bots" in text and "Won by" not in text
    for players, message in ((4, "Use 5 or more"), (21, "Use 20 or fewer")):
        assert message in itlives(*options, "--players", players, cwd=tmp_path, expect=2).stderr


@pytest.mark.sweep
def test_an_estimate_plays_new_villages_whatever_the_running_one_hides():
    settings = rounds.RoundSettings("mafia", {}, None, ["sensible", "random"], 6, 30, "1")
    summaries = []
    for material in (b"one", b"two"):
        game = Nomic()
        change = game.propose(recipe("games/mafia.md", "Add a role"))
        village = open_village(material=material, game=game)
        before = village.state
        now, changed = (
            [rounds.play_round(game.ledger, settings._replace(change=it), n) for n in range(4)]
            for it in (None, change)
        )
        summaries.append(estimates.summarize(settings._replace(change=change), now, changed))
        assert village.state == before
    assert summaries[0] == summaries[1]
    assert sum(share["value"] for share in summaries[0]["now"]["endings"].values()) == 1
    table = estimates.format_table("", json.loads(json.dumps(summaries[0])))
    assert len(table.columns) == 4 and table.rows[-1][0] == "Won by random"


@pytest.mark.sweep
def test_random_bots_come_close_to_the_known_value():
    settings = rounds.RoundSettings("mafia", {}, None, ["random"], 7, 30, "1")
    ledger = found_in_memory("standard")
    results = [rounds.play_round(ledger, settings, number) for number in range(150)]
    share = estimates.summarize(settings, results, None)["now"]["endings"]["mafia-wins"]
    assert share["low"] < 16 / 35 < share["high"]
