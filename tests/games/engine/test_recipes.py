"""The recipes of edition 2, taken from the manual, do what it says."""

import re

from itlives.bots.rounds import RoundSettings, play_round
from itlives.cli.state_tables import state_tables
from support.added_games import Nomic, proposing, recipe


def with_recipe(heading):
    game = Nomic()
    game.enact(proposing(recipe("recipes.md", heading), "it-lives"))
    return game


def gold(game, *logins):
    return [game.player(login)["gold"] for login in logins]


def test_a_tax_on_sales():
    game = with_recipe("A tax on sales")
    game.decree("alice", "grant: wheel")
    game.move("alice", "sell", part="wheel", price=50)
    game.move("bob", "buy", part="wheel", price=50)
    assert gold(game, "alice", "bob") == [145, 50] and game.it_lives["attributes"]["pot"] == 5
    assert "a tenth of the price goes from the player's Gold to the Pot" in game.words("c1")


def test_a_bonus_for_three_parts_with_one_tag():
    game = with_recipe("A bonus for a set of parts")
    assert game.figures("alice")[0] == 11
    game.fit("alice", ("pitiful torso", "metal torso"))
    assert game.figures("alice")[0] == 12 + 4
    game.decree("alice", "break: p5")
    assert game.figures("alice")[0] == 12


def test_a_seventh_part_for_everyone_and_its_repeal():
    game = with_recipe("A seventh part")
    game.join("dan")
    assert [len(game.body(login)) for login in ("alice", "dan")] == [7, 7]
    game.fit("alice", ("stump", "scorpion's tail"))
    assert game.figures("alice")[1] == game.figures("bob")[1] + 4
    game.move("bob", "propose", title="No", text="No.", repeals="c1")
    game.move("mary", "apply", change="c2")
    assert game.body("alice") == [f"p{number}" for number in range(1, 7)]
    assert game.spares("alice") == []
    game.check_resumes()


def test_a_swap_needs_both_and_holds_to_its_parts():
    game = with_recipe("A swap")
    game.decree("alice", "grant: wheel")
    game.decree("bob", "grant: [left leg, left leg]")
    game.move("alice", "swap", target="bob", offering="wheel", request="left leg")
    assert game.spares("alice") == [("p19", "wheel")]
    game.move("carol", "accept-offer", offer="o1", code="no-such-offer")
    game.move("alice", "accept-offer", offer="o1", code="no-such-offer")
    game.check_resumes()
    game.move("bob", "accept-offer", offer="o1")
    assert game.spares("alice") == [("p20", "left leg")]

    game.move("alice", "swap", target="bob", offering="p20", request="wheel")
    game.decree("alice", "destroy: p20\ngrant: left leg")
    game.move("bob", "accept-offer", offer="o2", code="no-such-part")
    assert re.search(r"'s offer o2 to \w+, .*, lapsed", game.dawns(3)["sentence"])


def test_a_wager_needs_both_stakes_when_it_is_accepted():
    game = with_recipe("A wager")
    game.move("alice", "wager", target="bob", stake=60)
    game.decree("bob", "set: {gold: 59}")
    game.move("bob", "accept-offer", offer="o1", code="unmet")
    game.decree("bob", "set: {gold: 60}")
    game.move("bob", "accept-offer", offer="o1")
    assert gold(game, "alice", "bob") in ([160, 0], [40, 120])


def test_a_loan_falls_due_and_outlasts_leaving_and_the_round():
    game = with_recipe("A loan")
    game.move("alice", "lend", target="bob", amount=50, repayment=160, term=2)
    assert gold(game, "alice", "bob") == [100, 100]
    game.move("bob", "accept-offer", offer="o1")
    game.dawns()
    assert gold(game, "alice", "bob") == [50, 150]
    game.dawns()
    assert gold(game, "alice", "bob") == [200, 0]
    game.move("bob", "leave")
    game.move("mary", "end-round")
    game.dawns()
    game.check_resumes()
    assert [(it["owner"], it["debt"]) for it in game.it_lives["things"]] == [("alice", 10)]
    game.join("alice", "bob")
    game.dawns()
    assert gold(game, "alice", "bob") == [110, 90] and game.it_lives["things"] == []


def test_a_trophy_is_seized_at_a_rising_price():
    game = with_recipe("A trophy")
    game.move("alice", "seize")
    game.move("alice", "seize", code="unmet")
    entry = game.move("bob", "seize")
    assert gold(game, "alice", "bob") == [95, 70]
    assert "bob got the crown from alice" in entry["sentence"]
    game.move("mary", "end-round")
    assert [(it["owner"], it["ransom"]) for it in game.it_lives["things"]] == [("bob", 40)]


def test_a_shop_sells_once_in_three_ndays():
    game = with_recipe("A shop")
    game.move("alice", "order", model="napoleon's head", code="bad-value")
    game.move("alice", "order", model="Strong Arm")
    assert game.spares("alice") == [("p19", "strong arm")]
    game.decree("alice", "set: {gold: 100}")
    game.dawns(2)
    assert "Nday 3" in game.move("alice", "order", model="wheel", code="cooldown")["reason"]
    game.dawns()
    game.move("alice", "order", model="wheel")


def test_an_added_ending_ends_a_round():
    game = with_recipe("Another way for a Round to end")
    game.decree("carol", "lose: {gold: 1}")
    game.dawns(10)
    (round_,) = game.it_lives["rounds"]
    assert (round_["ending"], round_["winners"]) == ("time", ["alice", "bob"])
    assert (game.shillings("alice"), game.points("alice")) == (1050, 24)


def test_a_standing_may_be_negative_and_halves():
    game = Nomic()
    game.enact(proposing(recipe("voting.md", "A standing")))
    for _ in range(3):
        game.move("alice", "gossip", "ledger", friend="bob", foe="carol")
        game.move("alice", "gossip", "ledger", friend="bob", foe="carol", code="cooldown")
        game.dawns(7)
    game.move("alice", "gossip", "ledger", friend="bob", foe="bob", code="unmet")
    game.move("mary", "end-round")

    def standings():
        return [game.state["ledger"]["accounts"][it]["standing"] for it in ("bob", "carol")]

    game.dawns(8)
    assert standings() == [3, -3]
    game.dawns()
    assert standings() == [1, -1]
    game.dawns(30)
    assert standings() == [0, 0]


def hand(game, login):
    return [it for it in game.state["switch"]["things"] if it["owner"] == login]


def test_a_card_game_is_dealt_played_in_turns_and_won():
    game = Nomic()
    game.enact(recipe("subgames.md", "A card game"))
    game.move("alice", "deal", "switch", code="not-in-game")
    for login in ("alice", "bob"):
        game.move(login, "join", "switch")
    game.move("alice", "take", "switch", code="wrong-phase")
    assert [die["sides"] for die in game.move("bob", "deal", "switch")["dice"]] == [
        *range(52, 41, -1)
    ]
    game.move("bob", "take", "switch", code="out-of-turn")
    game.move("alice", "lay", "switch", card=hand(game, "bob")[0]["id"], code="no-such-thing")
    game.dawns(2)
    assert game.state["switch"]["phase"]["active"] == "bob"
    game.check_resumes()
    assert any(table.title.startswith("Switch, game 1:") for table in state_tables(game.ledger))

    while phase := game.state["switch"]["phase"]:
        state, login = game.state["switch"], phase["active"]
        top = next(it for it in state["things"] if it["id"] == state["attributes"]["top"])
        fitting = [it for it in hand(game, login) if any(it[k] == top[k] for k in ("suit", "rank"))]
        keys = {"card": fitting[0]["name"]} if fitting else {}
        game.move(login, "lay" if fitting else "take", "switch", **keys)

    (contest,) = game.state["switch"]["games"]
    assert (contest["ending"], contest["winners"]) == ("empty-hand", [login])
    assert game.shillings(login) == 1010
    assert [it["place"] for it in game.state["switch"]["things"]] == ["deck"] * 52


def test_a_game_on_a_map_has_movement_and_ownership():
    game = Nomic()
    game.enact(recipe("subgames.md", "A game on a map"))
    for login in ("alice", "bob"):
        game.move(login, "join", "parish")
    game.move("mary", "set-out", "parish")
    game.move("alice", "march", "parish", destination="castle", code="no-such-thing")
    game.move("bob", "march", "parish", destination="the Inn")
    route = ["inn", "forge", "quarry", "wood", "castle", "manor", "church", "graveyard"]
    for step, place in enumerate(route):
        assert game.state["parish"]["places"]["inn"]["owner"] == "bob"
        game.move("alice", "march", "parish", destination=place)
        if step % 2:
            game.dawns()
    (contest,) = game.state["parish"]["games"]
    assert (contest["winners"], contest["land"]) == (["alice"], {"alice": 7, "bob": 1})


def test_random_bots_finish_an_added_game():
    game = Nomic()
    game.enact(recipe("subgames.md", "A game on a map"))
    settings = RoundSettings("parish", {}, None, ["random"], players=3, ndays=25, seed="1")
    result = play_round(game.ledger, settings, 0)
    assert result.ndays <= 20 and result.winners
