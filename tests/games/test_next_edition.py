"""An edition 3 that is begun as CONTRIBUTING.md says can be played, and leaves edition 2 alone."""

from dataclasses import replace
from functools import partial

from itlives.games import editions
from itlives.games.editions import _digest, _ledger_moves, _rulebook
from itlives.games.it_lives import bodyparts
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.rulebook.vocabulary import ATTACHED
from itlives.ledger.edition import Edition
from itlives.rules.effects import Effect, Line
from itlives.rules.formula import Reference
from support.added_move import add_move_x
from support.game import OPEN_2, Game, proposal, upgrade


class Wreck(Effect):
    """A verb that only edition 3 has."""

    wreck: Reference

    def check(self, checker):
        checker.reference(self.wreck, (ATTACHED,), "wreck")

    def play(self, context):
        bodyparts.set_broken(context.state, context.attached(self.wreck), True, context.outcome)

    def describe(self, glossary):
        return Line(f"{glossary.subject(self.wreck)} is wrecked")


VERBS = {"wreck": Wreck}


def _edition_3(second: Edition) -> Edition:
    return replace(
        second,
        number=3,
        rules=_digest("edition 3, unreleased"),
        load_moves=partial(_ledger_moves, 3),
        rulebooks={game: _rulebook(game, 3) for game in second.rulebooks},
        differences=[],
    )


def test_a_new_verb_plays_only_after_the_upgrade(monkeypatch):
    second = replace(editions.known()[2])  # A copy, whose `upgrade` Move is made after the patch.
    verbs = {**second.verbs, ItLives: second.verbs[ItLives].extended(f"{__name__}:VERBS")}
    known = {**editions.known(), 2: second, 3: replace(_edition_3(second), verbs=verbs)}
    monkeypatch.setattr(editions, "known", lambda: known)
    game, keys = Game(OPEN_2), "{it: {is: part, from: creature}}"
    game.start()
    game.join("alice")
    refused = game.send(proposal(f"- {{add move: x, keys: {keys}, effects: {{wreck: it}}}}"))
    assert refused["status"] == "refused" and "wreck" in refused["reason"]

    game.play(upgrade(3))
    add_move_x(game, "{wreck: it}", keys)
    game.play("player: alice\nmove: x\nit: p2")
    assert (game.state["edition"], game.broken("alice")) == (3, ["p2"])
