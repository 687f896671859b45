"""The exhibition game in moves/ replays cleanly, and shows off every part of the engine."""

import pytest

from itlives.browser.practice import view
from itlives.games.base.bots import bots_of
from support.game import Game
from support.practice import Visitor
from support.repo import PROJECT, Repo

FIGURES = ("muscle", "dreadfulness", "speed", "intelligence")
GAMES = ("it-lives", "rumble", "lottery", "sourcery", "mafia", "chess", "diplomacy", "leyden-jar")


@pytest.fixture(scope="module")
def copy():
    """The exhibition in one landing, as in a copy of a template repository."""
    game, paths = Game(found=None), (PROJECT / "moves").rglob("*.yml")
    game.land({path.relative_to(PROJECT).as_posix(): path.read_bytes() for path in paths})
    return game


@pytest.fixture(scope="module")
def state(copy):
    return copy.state


@pytest.fixture(scope="module")
def log(copy):
    return copy.log


def events(log, kind):
    return [event for entry in log for event in entry["events"] if event["kind"] == kind]


def test_it_plays_the_same_from_a_one_commit_copy(log):
    def story(entries):
        return [entry | {"commit": None} for entry in entries]

    assert story(log) == story(Repo(PROJECT).json("log"))
    assert Repo(PROJECT).json("verify")["notices"] == []


def test_bots_play_edition_2_with_open_dice_and_the_clock_is_left_paused(state):
    found = [state[key] for key in ("id", "edition", "dice", "paused")]
    assert found == ["exhibition-3", 2, "open", True]
    assert all(login.endswith("_bot") for login in state["accounts"])


def test_only_the_moves_that_are_meant_to_be_are_refused(log):
    assert [(entry["move"], entry["code"]) for entry in log if entry["status"] != "played"] == [
        ("intimidate", "incapacitated"),
        ("wire", "cannot-pay"),
        ("propose", "endless"),
        ("buy", "no-such-part"),
    ]


def test_every_game_is_played_in_the_last_ndays_and_it_lives_has_the_last_word(log):
    assert {entry["game"] for entry in log if entry["nday"] >= 17} >= set(GAMES)
    assert {entry["game"] for entry in log[-4:]} == {"it-lives"}


def test_one_round_is_won_and_the_next_is_nearly_won(state, log):
    won, running = state["it_lives"]["rounds"]
    assert won["winners"] == ["victor_bot"] and running["running"]
    assert events(log, "sacked") and len(events(log, "lab-destroyed")) == 2
    creatures = [player["creature"] for player in state["it_lives"]["players"].values()]
    totals = sorted(sum(creature[name] for name in FIGURES) for creature in creatures)
    assert running["win"] == [f"{' + '.join(FIGURES)} >= 75"] and totals[-2:] == [73, 74]
    assert len({creature["parts"][0]["template"] for creature in creatures}) == 4


def test_its_market_is_busy(state, log):
    market = state["it_lives"]["market"]
    assert len({listing["template"] for listing in market}) >= 5
    assert len({listing["seller"] for listing in market}) >= 3
    assert events(log, "handed")


def test_votes_pass_its_changes_and_one_is_repealed_and_one_is_tied(copy, state, log):
    assert len(events(log, "applied")) == 7 and "apply" not in {entry["move"] for entry in log}
    assert copy.ledger.slab["c7"].repeals == "c6" and "rents" not in copy.rulebook.rules
    (pending,) = state["slab"]
    assert sorted(pending["votes"].values()) == ["against", "against", "for", "for"]
    assert events(log, "part-mended")
    assert "foggy" in [event["weather"] for event in events(log, "weather-set")]
    assert "wolf's head" in [find["part"]["template"] for find in events(log, "part-found")]


@pytest.mark.parametrize(
    ("game", "contests", "ending"),
    [
        ("lottery", "draws", "won"),
        ("mafia", "games", "village-wins"),
        ("chess", "games", "checkmate"),
        ("leyden_jar", "games", "full-jar"),
    ],
)
def test_one_contest_is_won_and_the_next_is_running(state, game, contests, ending):
    won, running = state[game][contests]
    assert won["ending"] == ending and won["winners"] and running["running"]


def test_only_the_finished_village_shows_its_roles(state):
    finished, running = state["mafia"]["games"]
    assert finished["role"]["jekyll_bot"] == "mafia"
    assert set(running["role"].values()) == {None}


def test_both_games_of_chess_have_cards(state):
    finished, running = state["chess"]["games"]
    assert len(finished["cards"]["played"]) == 2 and running["cards"]["in_force"]


def test_the_match_awaits_orders_and_a_hero_holds_a_power_of_her_own(state):
    (match,) = state["rumble"]["matches"]
    assert match["rounds"] == 2 and match["phase"]["sent"] and match["awaited"]
    (invented,) = (power for power in match["powers"] if power["name"] == "Thirst")
    assert invented["form"] and invented["holder"] == "carmilla_bot"


def test_the_duel_awaits_blockers(state):
    (duel,) = state["sourcery"]["duels"]
    assert duel["stage"] == "block" and duel["attacks"] and max(duel["life"].values()) <= 10


def test_diplomacy_is_in_its_third_year_and_has_letters(state, log):
    (war,) = state["diplomacy"]["games"]
    assert war["running"] and war["year"] == 1903
    assert sum(entry["move"] == "letter" for entry in log) >= 5


@pytest.mark.sampled
@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_can_practise_from_todays_position(copy, game):
    visitor = Visitor(copy).do("start", today=True, game=game)
    first_moves = {
        "lottery": {"move": "buy-tickets", "price": "10"},
        "chess": {"move": "challenge", "target": "igor_bot"},
    }
    first = first_moves.get(game) or view.next_step(visitor.practice).candidate
    assert visitor.play_like_a_bot(**first)
    visitor.play_like_a_bot(next(iter(bots_of(visitor.practice.game).strategies)))
    played = visitor.do("next_nday").practice.ledger.entries
    assert {entry.player for entry in played if entry.game == game} - {"shelley_bot"} > {"visitor"}
