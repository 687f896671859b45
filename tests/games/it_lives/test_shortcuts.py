"""The cache of figures and the index of parts give the same answers as the plain way."""

import random

import pytest

from itlives.games.it_lives.scope import figures
from support.changes import next_move
from support.game import Game
from support.random_moves import random_move


def check_figures(state):
    """Compare each Creature's figures with those from a state that has nothing cached."""
    for login, player in state.players.items():
        fresh = state.copy(state.accounts)
        fresh.use_rulebook(state.rulebook, state.compiled.cost_analysis)
        assert figures(state, player) == figures(fresh, fresh.players[login])


def check_index(parts, expected):
    """Compare a collection's answers with those from `expected`, a sorted list of its parts."""
    assert list(parts.in_order()) == expected
    for template in {part.template for part in expected}:
        matching = [part for part in expected if part.template == template]
        assert parts.count(template) == len(matching)
        firsts = {(part.owner, part.price): part for part in reversed(matching)}.values()
        assert parts.representatives(template) == [part for part in matching if part in firsts]


@pytest.mark.sampled
@pytest.mark.parametrize("rules_change", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_figures_and_parts_are_right_after_every_move_of_a_random_game(seed, rules_change):
    rng, game = random.Random(seed), Game()
    for _ in range(300):
        logins = ["alice", "bob", "carol"]
        game.send(next_move(rng, game) if rules_change else random_move(rng, game.ledger, logins))
        state = game.ledger.games["it-lives"].state
        check_figures(state)
        check_index(state.market, sorted(state.market.values(), key=lambda part: part.listing))
        for player in state.players.values():
            check_index(player.spares, player.spares_by_id())
    assert state.parts_made > 30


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
