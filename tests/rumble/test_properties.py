"""What holds in every Match, however its Powers are made and its Moves are sent."""

from random import Random

import pytest

from itlives.games.rumble.powers import wording
from support.brawl import LOGINS, Brawl, check_the_table, numbers_in
from support.inventor import HUGE, Inventor
from support.rumble import Bout, text


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(12))
def test_random_moves_keep_every_promise(seed):
    brawl = Brawl(seed)
    for _ in range(250):
        brawl.step()
    assert all(brawl.seen[each] for each in ("refused", "power-sold", "round-tallied"))


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(4))
def test_a_form_is_refused_or_can_be_put_in_words_and_run(seed):
    chance, acted = Random(seed), 0
    for _ in range(12):
        brawl = Brawl(chance.random())
        brawl.open(*LOGINS[:3])
        for name in "ABCD":
            form = Inventor(chance).form()
            brawl.game.send(
                text(chance.choice(LOGINS[:3]), "create-power", name=name, text="Hm", form=form)
            )
        for power in brawl.ring.match.powers.values():
            effects = list(wording.described(power.form))[-1][1]
            assert [bool(line.under) for line in effects] == [True] * len(power.form.clauses)
        brawl.begin()
        for _ in range(22):
            brawl.step()
        acted += brawl.seen["power-acted"]
    assert acted


def test_the_largest_numbers_still_add_up():
    form = f"""
        clauses:
          - {{on: attack, effects: {{gain: {{amount: {HUGE}}}}}}}
          - {{on: attack, effects: {{lose: {{foe.energy: {HUGE}}}}}}}
    """
    bout = Bout().open("alice", "bob", "carol").arm(alice=form, bob=form)
    entry = bout.close(alice={"attack carol": 1}, bob={"attack carol": 1})
    check_the_table(entry)
    assert 10**9 <= max(map(abs, numbers_in([entry, bout.game.state]))) <= 10**15
