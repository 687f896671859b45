"""Votes, binding votes, rules about proposing, repeal and the treasury."""

import pytest

from itlives.games.alerts import list_reminders
from support.added_games import Nomic, proposing, recipe
from support.game import OPEN, OPEN_2, Game, proposal, upgrade

BINDING = OPEN_2 + "votes: binding\n"
CHEAP = proposing("- {alter move: wire, cost: {gold: 50}}", "it-lives")


def status(game, change):
    return game.ledger.slab[change].status


def ledger_recipe(heading, found=OPEN_2):
    game = Nomic(found)
    game.enact(proposing(recipe("voting.md", heading)))
    return game


def repeal(game, change, code=None):
    return game.move("bob", "propose", title="No", text="No.", repeals=change, code=code)


def enact_repeal(game, change):
    game.move("mary", "apply", change=repeal(game, change)["events"][0]["change"])


def test_a_later_vote_replaces_the_earlier_and_votes_only_advise():
    game = Nomic()
    game.propose(CHEAP)
    game.vote("c1", alice="for", carol="against")
    game.play(recipe("voting.md", "Vote on a Change"))
    game.vote("c1", carol="Abstain")
    game.move("dan", "vote", change="c1", vote="for", code="no-account")
    game.move("bob", "vote", change="c2", vote="for", code="no-such-change")
    game.move("bob", "vote", change="c1", vote="maybe", code="bad-value")
    game.dawns(5)
    game.check_resumes()
    (change,) = game.state["slab"]
    assert change["votes"] == {"alice": "for", "carol": "abstain", "bob": "for"}


@pytest.mark.parametrize(
    ("votes", "result"),
    [
        ({"alice": "for", "bob": "for", "carol": "against"}, "applied"),
        ({"alice": "for", "bob": "for", "carol": "against", "mary": "against"}, "deleted"),
        ({"alice": "for", "bob": "abstain"}, "deleted"),
        ({}, "deleted"),
    ],
)
def test_binding_votes_decide_at_the_third_dawn(votes, result):
    game = Nomic()
    game.enact(recipe("voting.md", "Make votes binding"))
    change = game.propose(CHEAP)
    game.vote(change, **votes)
    game.dawns(2)
    assert [it["due"] for it in game.state["slab"]] == [3]
    waited_for = {it.login for it in list_reminders(game.ledger) if it.key == f"vote on {change}"}
    assert waited_for == {"mary", "alice", "bob", "carol"} - votes.keys()
    entry = game.dawns()
    assert (entry["events"][-1]["kind"], status(game, change)) == (result, result)
    game.check_resumes()
    assert game.send("player: bob\nmove: wire")["status"] == (
        "played" if result == "applied" else "refused"
    )


def test_new_accounts_and_seated_bots_do_not_count():
    game = Nomic(BINDING)
    game.move("mary", "seat", strategy="random")
    game.join("random_bot")
    game.propose(CHEAP)
    game.join("dan")
    game.vote("c1", alice="for", random_bot="for")
    assert "does not count" in game.move("dan", "vote", change="c1", vote="for")["sentence"]
    assert "needs 2 people" in game.dawns(3)["sentence"]


def test_changes_are_decided_in_order_and_one_that_no_longer_fits_is_deleted():
    game = Nomic(BINDING)
    edits = [
        "- retire move: wire",
        "- {alter move: wire, text: Gone.}",
        "- {add rule: x, text: X.}",
    ]
    for edit in edits:
        game.vote(game.propose(proposing(edit, "it-lives")), alice="for", bob="for")
    kinds = [event["kind"] for event in game.dawns(3)["events"]]
    assert kinds[-4:] == ["weather-set", "applied", "deleted", "applied"]


def test_edition_1_has_no_votes_and_an_upgrade_keeps_the_players_own():
    assert Game().send(OPEN + "votes: binding")["code"] == "unknown-key"
    game = Nomic(OPEN)
    game.propose(proposal("- {alter move: wire, cost: {gold: 5}}"))
    game.move("bob", "vote", change="c1", vote="for", code="unknown-move")
    game.change("- {add move: vote, told: voted for the mayor}")
    game.play(upgrade())
    assert game.move("bob", "vote")["game"] == "it-lives"
    game.move("bob", "vote", "ledger", change="c1", vote="for")
    assert game.state["slab"][0]["votes"] == {"bob": "for"}


def test_a_fee_to_propose_never_binds_the_shelley():
    game = ledger_recipe("A fee to propose")
    game.propose(CHEAP)
    assert (game.shillings("alice"), game.state["treasury"]) == (980, 20)
    game.enact(proposing("- {alter move: propose, requires: points > 999}", player="mary"))
    game.refuse(CHEAP, "unmet")
    game.propose(CHEAP.replace("alice", "mary"))
    assert game.shillings("mary") == 1000


@pytest.mark.parametrize(
    "edit",
    [
        "retire move: propose",
        "retire move: vote",
        "retire rule: voting",
        "{alter move: apply, cost: {points: 1}}",
        "{alter move: propose, by: shelley}",
        "{alter rule: slab, text: Mine.}",
    ],
)
def test_no_change_takes_the_ledgers_own_moves_away(edit):
    Nomic().refuse(proposing(f"- {edit}"), "fixed-rule")


def test_a_reward_for_the_author_and_the_supporters():
    game = ledger_recipe("A reward for the author")
    game.vote(game.propose(CHEAP), bob="for", carol="against")
    game.move("mary", "apply", change="c2")
    assert [game.points(login) for login in ("alice", "bob", "carol")] == [14, 10, 9]


def test_a_quorum_and_a_larger_majority():
    game = ledger_recipe("A quorum, and a two-thirds majority", BINDING)
    game.join("dan", "eve")
    few, narrow, wide = (game.propose(proposing(f"- {{add rule: r{n}}}")) for n in range(3))
    game.vote(few, alice="for", bob="for")
    game.vote(narrow, alice="for", bob="for", carol="for", dan="against", eve="against")
    game.vote(wide, alice="for", bob="for", carol="against")
    game.dawns(3)
    assert [status(game, it) for it in (few, narrow, wide)] == ["deleted", "deleted", "applied"]


def test_votes_weighted_by_points():
    game = ledger_recipe("Votes weighted by points", BINDING)
    game.decree("carol", "set: {points: 19}")
    game.vote(game.propose(CHEAP), alice="for", bob="for", carol="against")
    assert "with 18 for and 19 against" in game.dawns(3)["sentence"]


def test_a_move_can_delete_a_change():
    game = ledger_recipe("Withdrawing a Change")
    game.propose(CHEAP)
    game.move("bob", "retract", "ledger", change="c2", code="unmet")
    game.move("alice", "retract", "ledger", change="c2")
    assert status(game, "c2") == "deleted"


def test_a_rule_can_count_the_pending_changes():
    game = ledger_recipe("A limit on pending Changes")
    game.propose(CHEAP)
    game.propose(CHEAP)
    game.refuse(CHEAP, "unmet")
    game.propose(CHEAP.replace("alice", "bob"))
    game.move("mary", "delete", change="c2")
    game.propose(CHEAP)


def test_an_election_counts_every_players_backers():
    game = ledger_recipe("An elected mayor")
    for voter, candidate in {"alice": "bob", "bob": "alice", "carol": "bob"}.items():
        game.move(voter, "endorse", "ledger", target=candidate)
    game.dawns(7)
    assert game.state["ledger"]["attributes"]["mayor"] == "bob"


def test_the_whole_nomic_can_be_won_again_and_again():
    game = ledger_recipe("Winning the whole Nomic")
    for login in ("bob", "alice"):
        entry = game.decree(login, "gain: {points: 100}")
        assert f"{login} gained 100 points, won" in entry["sentence"]
        assert game.state["accounts"][login]["points"] == 0
        game.dawns()
    game.check_resumes()


def test_a_rule_on_a_change_of_points_is_told_another_way():
    rule = "- {add rule: x, on: change of points, effects: {tell: wins}}"
    assert '"winners"' in Nomic().refuse(proposing(rule), "bad-value")["reason"]


def test_a_repeal_restores_the_rules_and_can_be_repealed():
    game = Nomic()
    standard = dict(game.rulebook.written)
    edits = """
        - {alter move: wire, cost: {gold: 50}, requires: torches == 0}
        - retire rule: turns
        - {add attribute: fame}
        - {add weather: foggy}
    """
    game.enact(proposing(edits, "it-lives"))
    game.decree("alice", "weather: foggy")
    game.move("mary", "apply", change=game.propose(recipe("voting.md", "Repeal a Change")))
    assert game.rulebook.written == standard
    assert [*game.rulebook.rules] == [*standard["rule"]] and game.it_lives["weather"] == "sunny"
    assert "c2 has repealed c1" in repeal(game, "c1", "no-such-change")["reason"]
    enact_repeal(game, "c2")
    game.move("bob", "wire")
    enact_repeal(game, "c1")
    assert game.rulebook.written == standard


@pytest.mark.parametrize(
    "later",
    [
        "{alter attribute: fame, max: 5}",
        "{alter move: wire, cost: {gold: 60}}",
        "{add rule: x, on: new-day, effects: {gain: {fame: 1}}}",
    ],
)
def test_a_repeal_names_the_change_that_has_built_on_it(later):
    game = Nomic()
    game.enact(
        proposing("- {add attribute: fame}\n- {alter move: wire, cost: {gold: 5}}", "it-lives")
    )
    game.enact(proposing(f"- {later}", "it-lives"))
    game.enact(proposing("- {alter move: wire, text: Other words.}", "it-lives"))
    assert "c2 has built on c1" in repeal(game, "c1", "built-on")["reason"]
    enact_repeal(game, "c2")
    enact_repeal(game, "c1")
    assert game.rulebook.moves["wire"].text == "Other words."
    game.move("bob", "wire", code="cannot-pay")


def test_only_an_applied_change_can_be_repealed_and_its_game_is_found():
    game = Nomic()
    game.propose(proposing("- {alter move: buy-tickets, cooldown: 1}", "lottery"))
    repeal(game, "c1", "no-such-change")
    repeal(game, "c9", "no-such-change")
    game.move("mary", "apply", change="c1")
    repeal(game, "c1")
    assert [(it["game"], it["repeals"]) for it in game.state["slab"]] == [("lottery", "c1")]


def play_a_draw(game):
    game.move("mary", "open-draw", "lottery", price=100, house=15)
    game.move("alice", "buy-tickets", "lottery", price=100, tickets=5)
    game.move("mary", "draw-winner", "lottery")


def test_the_houses_share_goes_to_the_treasury_and_pays_a_prize():
    game = Nomic()
    game.refuse(recipe("voting.md", "The treasury"), "cannot-pay")
    play_a_draw(game)
    assert (game.state["treasury"], game.shillings("alice")) == (75, 925)
    game.play(recipe("voting.md", "The treasury"))
    assert game.state["prizes"] == {"lottery": 50}
    game.move("mary", "offer-prize", "lottery", shillings=0)
    game.move("mary", "offer-prize", shillings=51)
    game.check_resumes()
    game.move("mary", "end-round", winners=["bob", "carol"])
    assert (game.state["treasury"], game.shillings("bob"), game.state["prizes"]) == (25, 1025, {})


def test_in_edition_1_the_houses_share_leaves_the_game():
    game = Nomic(OPEN)
    play_a_draw(game)
    assert game.state["treasury"] == 0
    game.refuse(proposing("- {alter move: buy-tickets, cooldown: 1}", "lottery"), "unknown-key")
