"""What happens when each rule, Move, template or Weather is marked (ruling 24)."""

import pytest

from support.game import RAINY, STORMY, Game

STANDARD = Game().rulebook
MARKABLE = [name for name in STANDARD.rules if name != "slab"]
ATTACK = "player: alice\nmove: attack\ntarget: bob"
LOOT = "player: alice\nmove: loot"
MOVES = {
    "join": "player: carol\nmove: join",
    "leave": "player: alice\nmove: leave",
    "name-creature": "player: alice\nmove: name-creature\nname: Agnes",
    "loot": LOOT,
    "tinker": "player: alice\nmove: tinker\nremove: p5\nattach: p13",
    "intimidate": "player: alice\nmove: intimidate",
    "foment": "player: alice\nmove: foment\ntarget: bob",
    "attack": ATTACK,
    "wire": "player: alice\nmove: wire",
    "sell": "player: alice\nmove: sell\npart: p13\nprice: 1",
    "buy": "player: bob\nmove: buy\npart: p14\nprice: 5",
    "cancel": "player: alice\nmove: cancel\npart: p14",
    "start-round": "player: mary\nmove: start-round\nwin: dead",
    "end-round": "player: mary\nmove: end-round",
}
CHECKS = {}
"""By rule, a function that passes only while that rule is marked."""


@pytest.fixture
def ready(game):
    """A game in which each of MOVES is legal, except `start-round`."""
    game.decree("alice", "grant: [wheel, wheel]\nset: {gold: 200}")
    game.play("player: alice\nmove: sell\npart: p14\nprice: 5")
    return game


def rule(name):
    """Register the decorated function in CHECKS."""
    return lambda check: CHECKS.setdefault(name, check)


def kinds(entry):
    return [event["kind"] for event in entry["events"]]


def blocked_moves(game):
    """Send each of MOVES, and return the names of those that a mark refuses."""
    return {name for name in MOVES if game.send(MOVES[name])["code"] == "marked"}


@pytest.mark.parametrize("name", STANDARD.moves)
def test_a_marked_move_is_refused_until_it_is_unmarked(ready, name):
    if name == "start-round":
        ready.play(MOVES["end-round"])
    ready.mark(STANDARD.moves[name].title)
    ready.refuse(MOVES[name], "marked")
    ready.mark(name, "unmark")
    ready.play(MOVES[name])


@pytest.mark.parametrize("name", MARKABLE)
def test_a_marked_rule_is_ignored_as_the_rulebook_says(ready, name):
    assert STANDARD.rules[name].ignored
    ready.mark(name)
    CHECKS[name](ready)


@pytest.mark.parametrize("name", MARKABLE)
def test_the_same_check_fails_once_the_rule_is_unmarked(ready, name):
    ready.mark(STANDARD.rules[name].title)
    ready.mark(name, "unmark")
    with pytest.raises(AssertionError):
        CHECKS[name](ready)


@rule("joining")
def nobody_joins(game):
    assert blocked_moves(game) == {"join"}


@rule("rounds")
def no_round_starts_or_is_won(game):
    game.decree("alice", "set: {gold: 1000000}")
    assert game.it_lives["rounds"][0]["running"]
    assert blocked_moves(game) == {"start-round"}
    assert not game.it_lives["rounds"][0]["running"]


@rule("winning")
def no_title_and_no_points(game):
    game.decree("alice", "set: {gold: 1000000}")
    assert game.it_lives["rounds"][0]["winners"] == ["alice"]
    assert game.state["accounts"]["alice"] == {"points": 9, "shillings": 1000, "titles": []}


@rule("losing")
def no_lab_is_destroyed(game):
    game.decree("alice", "set: {torches: 10}")
    game.kill("bob")
    game.play(ATTACK)
    game.play(ATTACK)
    alice, bob = game.player("alice"), game.player("bob")
    assert (alice["gold"], alice["heirlooms"], alice["sacked"], bob["gold"]) == (300, 2, 0, 0)


@rule("moves")
def only_moves_that_need_no_round_are_left(game):
    assert set(MOVES) - blocked_moves(game) == {
        *("join", "leave", "name-creature"),
        *("start-round", "end-round"),
    }


@rule("turns")
def no_new_turns(game):
    game.play(LOOT)
    game.new_day()
    assert game.player("alice")["turns"] == 5


@rule("lit-torches")
def torches_destroy_no_lab(game):
    game.decree("alice", "set: {torches: 9}")
    game.play(LOOT)
    assert game.it_lives["players"].get("alice", {}).get("torches") == 10
    assert "alice lost their Lab" in game.mark("Lit Torches", "unmark")["sentence"]
    assert list(game.it_lives["players"]) == ["bob"]


@rule("rolls")
def every_roll_fails(game):
    game.fit("alice", ("p1", "napoleon's head"))
    entry = game.play(MOVES["foment"])
    assert (entry["dice"], game.player("alice")["torches"]) == ([], 2)
    game.play(ATTACK)
    assert game.broken("alice") == game.broken("bob") == []


@rule("creatures")
def nothing_dies(game):
    game.kill("alice")
    assert (game.status("alice"), game.figures("alice")) == ("alive", (0, 0, 0, 0))
    game.play(MOVES["intimidate"])


@rule("bodyparts")
def no_special_acts(game):
    game.fit("bob", ("p11", "wheel"), ("p12", "wheel"), ("p10", "Hannibal Lecter's torso"))
    assert game.figures("bob")[3] == 12
    game.fit("bob", ("Hannibal Lecter's torso", "lean torso"))
    assert game.spares("bob") == []


@rule("broken-bodyparts")
def broken_parts_count(game):
    game.kill("bob")
    assert (len(game.broken("bob")), game.figures("bob")) == (6, (11, 7, 9, 5))


@rule("gaining-bodyparts")
def nothing_is_found(game):
    game.fit("bob", ("p10", "Hannibal Lecter's torso"), ("Hannibal Lecter's torso", "lean torso"))
    assert game.spares("bob") == []
    assert blocked_moves(game) == {"loot"}


@rule("market")
def the_market_is_shut(game):
    game.change("- {add move: hawk, effects: {each: it, in: spares, do: {list: it, at: 1}}}")
    game.play("player: alice\nmove: hawk")
    assert [(listing["id"], listing["price"]) for listing in game.it_lives["market"]] == [
        ("p14", 5)
    ]
    assert blocked_moves(game) == {"sell", "buy", "cancel"}


@rule("attacks")
def nobody_attacks(game):
    game.change("- {add move: ambush, keys: {target: player}, effects: {attack: target}}")
    assert kinds(game.play("player: alice\nmove: ambush\ntarget: bob")) == ["moved"]
    assert blocked_moves(game) == {"attack"}


@rule("combat")
def only_a_dead_creature_can_be_attacked(game):
    assert kinds(game.play(ATTACK)) == ["moved", "paid"]
    game.kill("bob")
    assert "sacked" in kinds(game.play(ATTACK))


@rule("initiative")
def the_attacker_is_first(game):
    game.fit("bob", ("p11", "wheel"))
    assert "alice's Creature won initiative" in game.play(ATTACK)["sentence"]


@rule("blows")
def no_blow_is_delivered(game):
    assert kinds(game.play(ATTACK)) == ["moved", "paid", "initiative-won"]


@rule("weather")
def the_weather_has_no_effect(game):
    game.fit("alice", ("p4", "metal torso"))
    sunny = game.figures("alice")
    for weather, name in ((RAINY, "rainy"), (STORMY, "stormy")):
        game.new_day(weather)
        assert (game.it_lives["weather"], game.figures("alice")) == (name, sunny)
    game.refuse(LOOT + "\nonly-if: weather == stormy", "only-if")


@pytest.mark.parametrize("name", STANDARD.templates)
def test_a_marked_template_is_not_found_and_its_parts_keep_their_figures(game, name):
    others = [other for other in STANDARD.templates if other != name]
    game.mark(name)
    for value, expected in enumerate(others, 1):
        game.decree("alice", "set: {turns: 1, torches: 0}")
        game.play(LOOT, [(10, 10), (18, value)])
        assert game.spares("alice")[-1][1] == expected
    assert game.figures("bob") == (11, 7, 9, 5)


def test_a_marked_templates_special_does_not_act(game):
    game.fit("alice", ("p5", "wheel"), ("p6", "wheel"), ("p4", "Hannibal Lecter's torso"))
    game.mark("wheel")
    assert game.figures("alice")[3] == 12
    game.mark("wheel", "unmark")
    assert game.figures("alice")[3] == 8
    game.mark("hannibal lecter\u2019s torso")
    game.fit("alice", ("Hannibal Lecter's torso", "lean torso"))
    assert game.spares("alice") == []


def test_with_every_template_marked_a_loot_finds_nothing(game):
    for name in STANDARD.templates:
        game.mark(name)
    assert game.play(LOOT)["dice"] == game.spares("alice") == []


def test_one_weather_can_be_marked_alone(game):
    game.mark("stormy")
    game.new_day(STORMY)
    assert game.figures("alice") == (11, 7, 9, 5)
    game.new_day(RAINY)
    assert game.figures("alice") == (11, 7, 7, 5)


def test_an_article_from_a_change_can_be_marked_and_a_mark_outlasts_an_edit(game):
    game.change("""
        - {add rule: vigil, on: new-day, effects: {gain: {gold: 1}}, bonus: {speed: 1}}
        - {add move: vigil, title: Keep Watch}
    """)
    reason = game.refuse("player: mary\nmove: mark\nrule: vigil", "unknown-rule")["reason"]
    assert "Use move vigil or rule vigil" in reason
    game.mark("rule vigil")
    game.mark("keep watch")
    game.change("- {alter move: vigil, cost: {gold: 1}}")
    game.new_day()
    assert (game.player("alice")["gold"], game.figures("alice")[2]) == (100, 9)
    game.refuse("player: alice\nmove: vigil", "marked")
    game.change("- retire move: vigil")
    assert game.it_lives["marked"] == [{"kind": "rule", "name": "vigil"}]


@pytest.mark.parametrize(
    ("move", "code", "hint"),
    [
        ("mary\nmove: mark\nrule: The Slab", "fixed-rule", "can't do without"),
        ("mary\nmove: mark\nrule: slab", "fixed-rule", "can't do without"),
        ("mary\nmove: mark\nrule: unmark", "fixed-rule", "a Move of the ledger"),
        ("mary\nmove: mark\nrule: torches", "unknown-rule", 'Did you mean "lit-torches"?'),
        ("mary\nmove: mark\nrule: wire", "already-marked", '"unmark"'),
        ("mary\nmove: unmark\nrule: loot", "not-marked", "Use wire."),
        ("alice\nmove: unmark\nrule: wire", "not-the-shelley", "Ask mary"),
    ],
)
def test_a_mark_that_cannot_be_set_or_lifted_is_refused(game, move, code, hint):
    game.mark("wire")
    assert hint in game.refuse(f"player: {move}", code)["reason"]


def test_with_everything_marked_the_shelley_is_not_locked_out(game):
    names = [" ".join(label) for label in STANDARD.labels() if label.kind != "attribute"]
    names.remove("rule slab")
    before = game.it_lives
    for name in names:
        game.mark(name)
    game.new_day()
    for name in names:
        game.mark(name, "unmark")
    assert game.it_lives == before
