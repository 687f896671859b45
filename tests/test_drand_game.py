"""The simulated game with drand's dice, which the benchmarks and the comparisons use."""

from itlives.admin.simulation.simulated_game import write_game
from support import drand_game
from support.repo import Repo


def test_the_bots_play_with_the_same_dice_as_the_replay(tmp_path):
    write_game(tmp_path / "game", drand_game.files(100))
    entries = Repo(tmp_path / "game").ledger().entries
    assert any(entry.beacon for entry in entries)
    assert {entry.status for entry in entries} == {"played"}
