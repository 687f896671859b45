"""Each short way through the engine gives just what the long way gives."""

import random
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from itlives.games.it_lives import creatures, players, rounds
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.shelves import Shelf
from itlives.games.it_lives.sight import Sight
from itlives.language.shortcut import Shortcut
from itlives.reading import plain
from itlives.reading.move_file import read_move_file
from support.chance import random_move
from support.changes import next_move
from support.game import Game

LOGINS = ["alice", "bob", "carol", "dave"]
WINS = [
    "muscle + speed + dreadfulness >= 33",
    "ndays >= 2 and muscle == highest(muscle) and muscle > lowest(muscle) + 3",
    "total(torches) >= 9 and turns == lowest(turns)",
    "total(spares) >= 7 and spares >= 3",
    "rivals == 2 and gold < 100 and ndays >= 1",
    "weather == stormy and broken >= 1",
    "incapacitated or sacked >= 1",
    "holding('wooden leg') + holding('puny arm') >= 1 and not dead",
    "spares >= 3",
    "has('wooden leg') < 2 or wearing('puny arm') < 2",
    "mod(points, 3) == 0 and rivals >= 3",
    "gold > 110",
    "ndays >= 4",
]


def take_the_long_way(patch):
    """Every player is tested after every Move, every part is looked at, and nothing is kept."""

    def after_move(game, outcome):
        table = game.table
        players.dismiss_the_lost(table, list(table.players))
        if table.round and "rounds" not in table.rulebook.ignored:
            seats = [Sight(table, login) for login in sorted(table.players)]
            won = [seat.login for seat in seats if any(win.holds(seat) for win in table.round.win)]
            if won:
                rounds._end(table, table.round, "won", won, outcome)

    def every(shelf, template=None, _cast=()):
        parts = sorted(shelf.values(), key=shelf.order)
        return [part for part in parts if template in (None, part.template)]

    def figures(anatomy, *arguments, quick=creatures.Anatomy.figures):
        found = quick(anatomy, *arguments)
        anatomy.known.clear()
        return found

    patch.setattr(ItLives, "after_move", after_move)
    patch.setattr(Shelf, "tops", every)
    patch.setattr(Shelf, "in_order", every)
    patch.setattr(Shelf, "count", lambda shelf, template: len(every(shelf, template)))
    patch.setattr(creatures.Anatomy, "figures", figures)
    patch.setattr(Shortcut, "read", lambda shortcut, keys, **_: shortcut._model.read(keys))
    patch.setattr(plain, "draft", lambda _: None)


def assert_the_same_the_long_way(game, patch):
    log, state = game.log, game.state
    take_the_long_way(patch)
    again = Game(found=None)
    for files in game.landed:
        again.land(files)
    for ours, theirs in zip(log, again.log, strict=True):
        assert ours == theirs
    assert again.state == state


@pytest.mark.sampled
@pytest.mark.parametrize("win", WINS)
def test_a_round_ends_when_it_would_if_everyone_were_tested(win, monkeypatch):
    rng, game = random.Random(win), Game()
    for _ in range(500):
        if not game.ledger.games["it-lives"].table.round:
            game.start(f'"{win}"')
        game.send(random_move(rng, game.ledger, LOGINS))
    assert sum(bool(each["winners"]) for each in game.table["rounds"]) >= 2
    assert_the_same_the_long_way(game, monkeypatch)


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(8))
def test_so_it_does_while_the_rules_change(seed, monkeypatch):
    rng, game = random.Random(seed), Game()
    for _ in range(300):
        if not game.ledger.games["it-lives"].table.round:
            game.send(f'player: mary\nmove: start-round\nwin: "{rng.choice(WINS)}"')
        game.send(next_move(rng, game))
    assert Counter(each["move"] for each in game.log if each["status"] == "played")["apply"] > 5
    assert_the_same_the_long_way(game, monkeypatch)


@pytest.mark.parametrize(
    ("bonus", "cause"),
    [
        ("rivals", "player: carol\nmove: join"),
        ("1 + torches", "player: alice\nmove: loot"),
        ("1 + spares", "player: alice\nmove: loot"),
        ("1 + ndays", "player: mary\nmove: new-day"),
    ],
)
def test_a_win_through_a_bonus_is_seen(lobby, bonus, cause):
    lobby.change(f"- {{add rule: spur, bonus: {{intelligence: {bonus}}}}}")
    lobby.join("alice", "bob")
    lobby.start("intelligence >= 7")
    assert lobby.table["rounds"][0]["running"]
    lobby.play(cause)
    assert "alice" in lobby.table["rounds"][0]["winners"]


def test_a_win_by_having_a_spare_taken_is_seen(lobby):
    lobby.change("""
        - add move: steal
          keys:
            target: player
            old: {is: part, from: creature}
            new: {is: part, from: target.spares}
          effects: {replace: old, with: new}
    """)
    lobby.join("alice", "bob")
    for login in ("alice", "bob"):
        lobby.decree(login, "grant: wheel")
    lobby.start("spares == 0")
    lobby.play("player: alice\nmove: steal\ntarget: bob\nold: wooden leg\nnew: wheel")
    assert lobby.table["rounds"][0]["winners"] == ["bob"]


@pytest.mark.parametrize(
    ("choosing", "first", "second"),
    [
        ("where: second != first", "wheel", "p14"),
        ("where: second == first", "p16", "p16"),
        ("prefer: second == first", "p16", "p16"),
    ],
)
def test_like_parts_are_told_apart_by_their_roles(game, choosing, first, second):
    keys = f"first: {{is: part, from: spares}}, second: {{is: part, from: spares, {choosing}}}"
    game.change(f"- {{add move: fuse, keys: {{{keys}}}}}")
    game.decree("alice", "grant: [wheel, wheel, wheel, wheel]")
    entry = game.play(f"player: alice\nmove: fuse\nfirst: {first}\nsecond: wheel")
    assert entry["events"][0]["keys"]["second"]["id"] == second


KEYS = st.sampled_from(
    ["player", "move", "say", "only-if", "game", "Say", "only_if", "a-b-c", "say "]
)
VALUES = st.text("aZ09 _.,'+*/<>=()!?-:#@&\"[]{}|%\t\r", max_size=6) | st.sampled_from(
    ["bob", "no"]
)
LINES = st.tuples(KEYS, st.sampled_from([": "] * 9 + [":", ":  "]), VALUES).map("".join)


def read(content):
    return [
        (each.line, each.keys, each.lines, each.player, each.move, each.game, str(each.fault))
        for each in read_move_file("", content).drafts
    ]


@pytest.mark.sweep
@settings(max_examples=1500)
@given(st.just("bob") | VALUES, st.just("loot") | VALUES, st.lists(LINES, max_size=2))
@example("007", "sell", ["part: assassin's arm", "price: 010"])
@example("bob", "loot", ["player: alice"])
@example("bob", "loot", ["say: " + "a" * 70_000])
def test_a_plain_file_reads_as_libyaml_reads_it(player, move, others):
    lines = [f"player: {player}", f"move: {move}", *others]
    content = "".join(f"{line}\n" for line in lines).encode()
    if plain.draft(content):
        commented = content + b"# Only libyaml reads a comment.\n"
        assert len(content) <= 65_536 and not plain.draft(commented)
        assert read(content) == read(commented)


def test_the_tools_own_files_are_plain():
    assert plain.draft(b"player: brute_bot\nmove: tinker\nremove: p1\nattach: p9\n")
