"""Random games agree with python-chess. `make fuzz OPTIONS="--chess-games 3000"` plays more."""

from collections import Counter

import pytest

from fuzz import chess_oracle


@pytest.mark.parametrize(("seed", "through_moves"), [(1, True), (2, True), (4, False), (10, False)])
def test_a_random_game_agrees(seed, through_moves):
    tally = Counter()
    chess_oracle.play(seed, tally, through_moves)
    assert tally["plies"] >= 10


@pytest.mark.sweep
def test_forty_games_agree_and_reach_every_ending_and_special_move():
    tally = Counter()
    for seed in range(100, 140):
        chess_oracle.play(seed, tally, through_moves=seed % 5 == 0)
    special = ["castlings", "promotions", "captures en passant", "illegal captures en passant"]
    wanted = [*chess_oracle.ENDINGS.values(), *special, "claimable draws", "claimed draws"]
    assert [what for what in wanted if not tally[what]] == []
