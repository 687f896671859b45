"""Invariants that hold in every Match, with random Powers and random Moves."""

from random import Random

import pytest

from itlives.games.rumble.powers import wording
from support.random_matches import LOGINS, RandomPlayer, check_round_totals, numbers_in
from support.random_powers import HUGE, RandomPowers
from support.rumble import RumbleDriver, rumble_move


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(12))
def test_random_moves_keep_every_invariant(seed):
    player = RandomPlayer(seed, extended=seed >= 8)
    for _ in range(250):
        player.step()
    assert all(player.seen[kind] for kind in ("refused", "power-sold", "round-tallied"))


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(4))
def test_a_form_is_refused_or_can_be_put_in_words_and_run(seed):
    rng, acted = Random(seed), 0
    for _ in range(12):
        player = RandomPlayer(rng.random(), extended=seed >= 2)
        player.open(*LOGINS[:3])
        for name in "ABCD":
            form = RandomPowers(rng, player.extended).form()
            player.game.send(
                rumble_move(rng.choice(LOGINS[:3]), "create-power", name=name, text="Hm", form=form)
            )
        for power in player.rumble.match.powers.values():
            effects = list(wording.describe_form(power.form))[-1].lines
            assert [bool(line.under) for line in effects] == [True] * len(power.form.clauses)
        player.begin()
        for _ in range(22):
            player.step()
        acted += player.seen["power-acted"]
    assert acted


def test_the_largest_numbers_still_add_up():
    form = f"""
        clauses:
          - {{on: attack, effects: {{gain: {{amount: {HUGE}}}}}}}
          - {{on: attack, effects: {{lose: {{foe.energy: {HUGE}}}}}}}
    """
    driver = RumbleDriver().open("alice", "bob", "carol").start_gameplay(alice=form, bob=form)
    entry = driver.close(alice={"attack carol": 1}, bob={"attack carol": 1})
    check_round_totals(entry)
    assert 10**9 <= max(map(abs, numbers_in([entry, driver.game.state]))) <= 10**15
