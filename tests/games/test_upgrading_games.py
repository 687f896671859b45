"""An upgrade keeps what is being played, and whatever the players have changed or named."""

from random import Random

import pytest

from itlives.bots.seat import judge_keys, random_dice
from itlives.games import editions
from itlives.games.it_lives.preview.winning_presets import presets
from itlives.ledger.moves import upgrading
from itlives.ledger.outcome import Outcome
from support.frozen import FROZEN, differences, only_adds, replayed
from support.game import OPEN_2, Game
from support.site import GameWithPages
from support.tournament import Tournament

EDITION = editions.known()[2]
UPGRADE = f"player: mary\nmove: upgrade\nedition: 2\nrules: {EDITION.rules}"
STORED = [path for path in sorted((FROZEN / "edition-1").rglob("*.history")) if only_adds(path)]


def upgrade(game):
    """Upgrade the game, and return what the upgrade says it keeps of the players' rules."""
    kept = upgrading.plan_upgrades(game.ledger, EDITION)["it-lives"].kept
    game.play(UPGRADE)
    return " ".join(kept)


def wins(game):
    return {
        preset.name: preset.keys["win"] for preset in presets(game.ledger.game(None), "start-round")
    }


def test_an_untouched_game_gets_the_rules_of_a_new_one(game):
    assert upgrade(game) == ""
    new = Game(OPEN_2)
    assert game.rulebook.written == new.rulebook.written and wins(game) == wins(new)
    ours, theirs = (played.ledger.games["sourcery"] for played in (game, new))
    assert ours.rulebook.written == theirs.rulebook.written


def test_a_round_goes_on_with_its_goal_its_marks_and_its_changes(lobby):
    lobby.start(wins(lobby)["fortune"])
    lobby.join("alice", "bob", "carol")
    lobby.change("- {alter move: sell, more effects: {gain: {points: 3}}}")
    lobby.mark("foment")
    lobby.decree("alice", "grant: wheel")
    lobby.decree("carol", "set: {turns: 0}")
    lobby.play("player: carol\nmove: leave")
    lobby.new_day()
    before = lobby.state
    upgrade(lobby)
    for key in ("it_lives", "accounts", "slab"):
        assert list(differences(before[key], lobby.state[key])) == []
    lobby.refuse("player: bob\nmove: foment\ntarget: alice", "marked")
    lobby.join("carol")
    assert lobby.player("carol")["turns"] == 0
    lobby.play("player: alice\nmove: sell\npart: wheel\nprice: 100")
    lobby.play("player: bob\nmove: buy\npart: wheel\nprice: 100")
    assert lobby.points("alice") == 10 - 1 + 3 + 15


@pytest.mark.parametrize(
    ("edit", "kind", "name"),
    [
        ("{alter move: leave, cost: {turns: 1}}", "move", "leave"),
        ("{retire move: leave}", "move", "leave"),
        ("{alter rule: joining, text: Come in.}", "rule", "joining"),
        ("{add rule: coming back, on: join, effects: {gain: {gold: 1}}}", "rule", "coming-back"),
        ("{add move: accept post, effects: {gain: {gold: 1}}}", "move", "accept-post"),
        ("{add attribute: merit, default: 3}", "attribute", "merit"),
    ],
)
def test_the_players_article_stands_and_later_changes_still_fit(game, edit, kind, name):
    game.change(f"- {edit}")
    theirs = game.rulebook.written[kind].get(name)
    assert f'"{name}"' in upgrade(game)
    game.change("- {alter move: loot, text: Dig.}")
    assert game.rulebook.written[kind].get(name) == theirs
    assert "spoils-at-stake" in game.rulebook.rules


@pytest.mark.parametrize(
    "edits",
    [
        "- {add attribute: bought, default: 7}\n- {add move: x, effects: {gain: {gold: bought}}}",
        "- {add move: x, effects: [{let: {bought: 7}}, {gain: {gold: bought}}]}",
        "- {add weather: bought}\n"
        "- {add move: x, effects: {if: weather != bought, then: {gain: {gold: 7}}}}",
    ],
)
def test_a_name_in_the_players_formulas_keeps_its_meaning(game, edits):
    game.change(edits)
    assert '"bought"' in upgrade(game)
    game.play("player: alice\nmove: x")
    assert game.player("alice")["gold"] == 107
    assert "bought" not in wins(game)["terror"] and "takings" in wins(game)["fortune"]


def test_a_new_ruling_takes_a_free_number_if_the_players_have_used_its_own(game):
    game.change("- {add rule: manners, rulings: {number: 26, text: Be kind.}}")
    assert upgrade(game) == ""
    rules = game.rulebook.rules
    assert [rules[name].rulings[0].number for name in ("manners", "coming-back")] == [26, 28]


def test_a_running_duel_keeps_the_old_rule_and_the_next_has_the_new():
    tournament = Tournament(alice=0, bob=0, carol=0)
    tournament.game.play(
        "player: bob\ngame: sourcery\nmove: propose\ntitle: T\ntext: T\n"
        "edits: {alter piece: cinder imp, attack: 4}"
    )
    tournament.game.play("player: mary\nmove: apply\nchange: c1")
    tournament.agree("alice", "bob")
    tournament.play("alice", "begin-turn", place="fire energy generator on a1")
    before = tournament.state
    tournament.game.play(UPGRADE)
    assert tournament.state == before and tournament.rulebook.templates["cinder imp"].attack == 4
    tournament.play("alice", "end-turn")
    tournament.agree("alice", "carol")
    for loser in ("bob", "carol"):
        tournament.play(loser, "resign")
    assert [tournament.duel(number)["counted"] for number in (1, 2)] == [True, False]


def test_the_pages_show_the_rules_in_force_and_what_the_upgrade_did():
    game = GameWithPages()
    new_rules = {"rulebook/": "Ruling 26 †", "sourcery/rulebook/": "Which wins count"}
    assert not any(words in game.page(address) for address, words in new_rules.items())
    game.play(UPGRADE)
    assert all(words in game.page(address) for address, words in new_rules.items())
    history = " ".join(game.page("rulebook/history/").split())
    assert "Added by the upgrade on Nday 0" in history and "Altered by the upgrade" in history
    assert "to come back is to start afresh" in history


@pytest.mark.parametrize(
    "history",
    [
        pytest.param(path, marks=[] if path.stem == "random-changes" else [pytest.mark.sweep])
        for path in STORED
    ],
    ids=lambda history: history.stem,
)
def test_every_stored_game_can_be_upgraded_and_played_on(history):
    game = replayed(history)
    ledger, before = game.ledger, game.state
    for upgraded in upgrading.plan_upgrades(ledger, EDITION).values():
        assert not upgraded.plan.needs_dice
        upgraded.plan.play(outcome := Outcome())
        assert outcome.events == []
    assert list(differences(before, game.state)) == []
    state = ledger.game(None).state
    ledger.game(None).validate(state.rulebook)
    assert state.rulebook.edition_rules == {"coming-back", "spoils-at-stake"}
    judge_keys(ledger, {"player": ledger.shelley, "move": "new-day"}).play(
        ledger, random_dice(Random(0))
    )
