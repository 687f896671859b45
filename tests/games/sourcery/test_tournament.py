"""Ratings, pairing, the ends of a duel and the won card."""

import pytest

from support.game import FOUND, Game
from support.sourcery import move_text
from support.tournament import Tournament


@pytest.fixture
def duel():
    tournament = Tournament(alice=0, bob=0)
    tournament.agree("alice", "bob")
    return tournament


def record(tournament, login):
    return tuple(tournament.player(login)[key] for key in ("rating", "wins", "draws", "losses"))


def test_only_the_shelley_opens_the_tournament_and_nobody_enters_before(lobby):
    lobby.refuse(move_text("alice", "enter-tournament", deck="ember"), "no-tournament")
    lobby.refuse(move_text("alice", "open-tournament"), "not-the-shelley")
    tournament = Tournament(lobby, alice=0)
    tournament.refuse("tournament-running", "mary", "open-tournament")
    tournament.refuse("already-joined", "alice", "enter-tournament", deck="grove")
    tournament.refuse("not-in-game", "bob", "join-queue")
    assert record(tournament, "alice") == (0, 0, 0, 0)


@pytest.mark.parametrize(("rating", "level", "sublevel"), [(9, 0, 9), (10, 1, 0), (27, 2, 7)])
def test_a_rating_is_a_level_and_a_sublevel(rating, level, sublevel):
    tournament = Tournament(alice=rating)
    assert (tournament.player("alice")["level"], tournament.player("alice")["sublevel"]) == (
        level,
        sublevel,
    )
    tournament.play("alice", "join-queue", only_if=f"level == {level} and sublevel == {sublevel}")


@pytest.mark.parametrize(
    ("ratings", "pairs", "left"),
    [
        ({"a": 0, "b": 7, "c": 1, "d": 8}, ["ac", "bd"], []),
        ({"a": 0, "b": 4, "c": 4}, ["bc"], ["a"]),
        ({"a": 3, "b": 3, "c": 3}, ["ab"], ["c"]),
        ({"a": 9, "b": 10, "c": 0, "d": 19}, ["ac", "bd"], []),
        ({"a": 0, "b": 0, "c": 0, "d": 10, "e": 10, "f": 10}, ["ab", "de"], ["c", "f"]),
        ({"a": 0, "b": 0, "c": 5, "d": 30}, ["ab", "cd"], []),
        ({"a": 0, "b": 14, "c": 21}, ["bc"], ["a"]),
        ({"a": 0}, [], ["a"]),
    ],
)
def test_an_nday_pairs_a_level_first_and_the_nearest_first(ratings, pairs, left):
    tournament = Tournament(**ratings)
    tournament.queue(*ratings)
    assert tournament.new_day() == [set(pair) for pair in pairs]
    assert tournament.state["queue"] == left


def test_the_queue_waits_for_a_duelling_player_of_the_same_level_but_not_for_an_idle_one():
    tournament = Tournament(idle=10, high=10, low=0)
    tournament.queue("high", "low")
    assert tournament.new_day() == [{"high", "low"}]
    tournament.play("idle", "join-queue")
    tournament.play("fresh", "enter-tournament", deck="grove")
    tournament.play("fresh", "join-queue")
    assert tournament.new_day() == []


def test_two_who_are_duelling_are_not_paired_again(duel):
    duel.queue("alice", "bob")
    assert duel.new_day() == []
    duel.refuse("in-a-duel", "alice", "challenge", target="bob")


def test_a_duel_begins_when_a_challenge_is_returned_and_a_die_picks_who_begins():
    tournament = Tournament(alice=0, bob=9)
    tournament.play("alice", "challenge", target="bob")
    tournament.refuse("already-seeking", "alice", "challenge", target="bob")
    tournament.refuse("self-target", "alice", "challenge", target="alice")
    tournament.refuse("not-in-game", "alice", "challenge", target="carol")
    assert tournament.state["duels"] == []
    entry = tournament.play("bob", "challenge", [(2, 2)], target="alice")
    assert entry["sentence"] == "bob began duel 1 against alice."
    assert [tournament.duel()[key] for key in ("awaited", "stage", "since")] == [
        ["bob"],
        "begin-turn",
        0,
    ]
    assert tournament.state["challenges"] == {}


def test_a_challenge_across_levels_needs_a_player_who_is_alone_and_the_nearest_level():
    tournament = Tournament(a=0, b=0, c=10, d=10, e=20)
    tournament.queue("a", "b", "c", "d")
    assert "level 0, and c at 1" in tournament.refuse("over-level", "a", "challenge", target="c")
    tournament.refuse("over-level", "e", "challenge", target="a")
    tournament.agree("c", "e")


def test_withdrawing_leaves_the_queue_and_takes_back_the_challenge():
    tournament = Tournament(alice=0, bob=0)
    tournament.refuse("not-seeking", "alice", "withdraw")
    tournament.queue("alice")
    tournament.refuse("already-seeking", "alice", "join-queue")
    tournament.play("alice", "challenge", target="bob")
    tournament.play("alice", "withdraw")
    assert (tournament.state["queue"], tournament.state["challenges"]) == ([], {})


def test_a_player_is_in_three_duels_at_most_and_says_which_where_that_is_unclear():
    tournament = Tournament(alice=0, bob=0, carol=0, dave=0, eve=0)
    tournament.queue("alice", "eve")
    for first, second in (("alice", "bob"), ("alice", "carol"), ("dave", "alice")):
        tournament.agree(first, second)
    tournament.refuse("in-a-duel", "eve", "challenge", target="alice")
    assert tournament.new_day() == []
    assert "2 against carol or 3" in tournament.refuse("missing-key", "alice", "begin-turn")
    assert "Use 1." in tournament.refuse("no-duel", "bob", "begin-turn", duel=2)
    tournament.play("alice", "begin-turn", duel=2)
    tournament.refuse("missing-key", "alice", "end-turn")
    tournament.play("alice", "end-turn", duel=2)
    assert [view["turn"] for view in tournament.state["duels"]] == [1, 2, 1]
    tournament.refuse("missing-key", "alice", "resign")


def test_a_move_that_names_its_turn_plays_in_no_other(duel):
    duel.pass_turn("alice", turn=1)
    duel.pass_turn("bob")
    assert "is in turn 3" in duel.refuse("out-of-turn", "alice", "begin-turn", turn=1)


def test_a_win_gains_a_sublevel_and_a_card_and_a_loss_costs_nothing(duel):
    before = duel.player("alice")
    entry = duel.play("alice", "resign")
    card = duel.duel()["card"]
    assert (record(duel, "bob"), duel.player("bob")["spares"]) == ((1, 1, 0, 0), {card: 1})
    assert duel.player("alice") == before | {"losses": 1}
    assert entry["sentence"].startswith("alice resigned; bob won duel 1, a rating of 1 and a")
    duel.refuse("no-duel", "bob", "begin-turn")


@pytest.mark.parametrize(("rating", "highest"), [(8, 1), (9, 2), (18, 2), (19, 3)])
def test_the_die_picks_among_the_cards_that_the_winner_may_now_hold(rating, highest):
    tournament = Tournament(alice=rating, bob=rating)
    tournament.agree("alice", "bob")
    owned = tournament.player("bob")["deck"]
    allowed = [
        name
        for name, card in tournament.rulebook.templates.items()
        if card.level <= highest and owned.get(name, 0) < 4
    ]
    tournament.play("alice", "resign", [(len(allowed), len(allowed))])
    assert tournament.player("bob")["spares"] == {allowed[-1]: 1}
    assert ("purse of assimilation" in allowed) == (highest == 3)


def test_the_last_move_waits_for_the_dice_of_the_card_and_no_earlier_one_does():
    game = Game(FOUND)
    tournament = Tournament(game, alice=0, bob=0)
    tournament.play("alice", "challenge", target="bob")
    game.settle(move_text("bob", "challenge", target="alice"))
    first = tournament.duel()["players"][0]
    tournament.pass_turn(first)
    assert game.send(move_text(first, "resign"))["code"] == "needs-dice"
    assert tournament.duel()["running"]
    game.roll()
    assert tournament.duel()["card"]


def test_a_duel_can_be_claimed_after_three_ndays_and_half_a_turn_does_not_put_that_off(duel):
    duel.new_day()
    duel.pass_turn("alice")
    duel.new_day()
    duel.play("bob", "begin-turn")
    duel.new_day()
    assert "from Nday 4 on" in duel.refuse("too-soon", "alice", "claim")
    duel.new_day()
    duel.refuse("too-soon", "bob", "claim")
    duel.play("alice", "claim")
    assert (duel.duel()["ending"], duel.duel()["winners"]) == ("claimed", ["alice"])


def test_a_duel_is_drawn_as_turn_100_ends_and_that_costs_nothing(duel):
    for turn in range(99):
        duel.pass_turn(("alice", "bob")[turn % 2])
    assert duel.duel()["running"]
    assert duel.pass_turn("bob")["sentence"].endswith("duel 1 was drawn after 100 turns.")
    assert record(duel, "alice") == record(duel, "bob") == (0, 0, 1, 0)


def test_a_resigned_duel_is_not_agreed_again_on_the_same_nday(duel):
    duel.play("alice", "resign")
    duel.refuse("too-soon", "alice", "challenge", target="bob")
    duel.refuse("too-soon", "bob", "challenge", target="alice")
    duel.new_day()
    assert duel.agree("alice", "bob") == 2


def test_closing_calls_off_the_duels_and_keeps_the_ladder(duel):
    duel.decree("alice", gain={"rating": 4})
    duel.queue("alice")
    duel.play("mary", "close-tournament")
    assert (duel.duel()["ending"], duel.state["queue"]) == ("called-off", [])
    duel.refuse("no-tournament", "alice", "join-queue")
    duel.play("mary", "open-tournament")
    assert record(duel, "alice") == (4, 0, 0, 0)


def test_leaving_waits_for_the_duels_and_then_takes_everything_along(duel):
    duel.refuse("in-a-duel", "bob", "leave-tournament")
    duel.play("alice", "resign")
    duel.new_day()
    duel.queue("bob")
    duel.play("alice", "challenge", target="bob")
    duel.play("bob", "leave-tournament")
    assert (duel.state["queue"], duel.state["challenges"]) == ([], {})
    duel.play("bob", "enter-tournament", deck="crypt")
    assert (record(duel, "bob"), duel.player("bob")["spares"]) == ((0, 0, 0, 0), {})


def test_a_decree_keeps_a_rating_in_range_and_knows_no_other_number():
    tournament = Tournament(alice=3)
    entry = tournament.decree("alice", lose={"rating": 5}, grant="Spark, spark")
    assert entry["sentence"].endswith("alice got a rating of 0 and 2 sparks.")
    keys = {"reason": "r", "target": "alice"}
    tournament.refuse("unknown-key", "mary", "decree", gain={"life": 1}, **keys)
    tournament.refuse("no-such-card", "mary", "decree", grant="sprak", **keys)
