"""A game that is resumed from a checkpoint goes on exactly like one that never stopped."""

import pytest

from support.diplomacy_ledger import DIVIDE, EIGHTH_POWER, ISLAND, Table
from support.game import OPEN_2, Game


class ResumedGame(Game):
    def land(self, files):
        entries = super().land(files)
        before = self.state, self.ledger.games["diplomacy"].latest_reports
        self.resume()
        assert (self.state, self.ledger.games["diplomacy"].latest_reports) == before
        return entries


def every_phase(table):
    table.begin()
    table.turn(france="A par - bur, A mar - pie", germany="A mun - ruh", austria="A vie - tyr")
    table.turn(france="A bur - mun", austria="A tyr - ven, F tri S A tyr - ven")
    yield table.phase
    table.play("alice", "leave-game")
    table.turn(italy="A ven - tus")
    yield table.phase
    table.play("carol", "take-over", power="france")
    table.turn(france="build A par", germany="disband F kie")
    table.turn(germany="A ruh - mun, A ber S A ruh - mun")
    yield table.phase
    table.turn(france="A mun - boh")
    table.play("mary", "abandon-game", reason="Again.")
    yield table.begin().phase


def changing_maps(table):
    table.begin().turn(france="A mar - spa")
    table.use_recipe(DIVIDE)
    table.change(EIGHTH_POWER.replace("[A spa]", "[F spa(sc)]"))
    table.turn(france="A spa - por")
    yield "por" in table.subgame.map.provinces
    table.turn()
    table.use_recipe(ISLAND)
    table.turn(france="A lis - opo")
    yield "atl" in table.subgame.map.provinces
    table.finish_year()
    yield "atl" in table.subgame.map.provinces


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("script", "seen"),
    [
        (every_phase, ["fall-retreats", "builds", "spring-retreats", "spring"]),
        (changing_maps, [True, False, True]),
    ],
)
def test_resuming_after_every_move_changes_nothing(script, seen):
    straight, resumed = Table(), Table(ResumedGame(OPEN_2))
    assert list(script(straight)) == list(script(resumed)) == seen
    assert (resumed.game.state, resumed.game.log) == (straight.game.state, straight.game.log)
