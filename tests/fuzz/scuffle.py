"""A duel of random steps, legal or not, which is held to what must be true of any duel."""

import random
from collections import Counter

from itlives.games.sourcery import terms
from itlives.games.sourcery.field import SQUARES, home_rows
from itlives.games.sourcery.pieces.template import FIGURES
from itlives.games.sourcery.resources import RESOURCES
from support.sourcery import Tourney, text

JUNK = ["", "at", "i9 to a0", "d4 at at", "none", "\u0130 on a1", "a1 " * 30, {"a1": "b2"}, ["a1"]]
CONDITIONS = ["always", "turn > 6", "foe.attack > 1", "target != this", "1 / mana > 0", "power"]
MOST_DEEDS = 20_000


class Scuffle(Tourney):
    def __init__(self, seed, game=None):
        super().__init__(game)
        self.chance = random.Random(seed)
        self.any, self.seen = self.chance.choice, Counter()

    @property
    def duel(self):
        return self.hall.duels[-1]

    def run(self, moves):
        """A refused Move is sent again without the step that it names."""
        self._placed = {
            side.login: Counter(self.hall.entrants[side.login].deck) - Counter(side.cards)
            for side in self.duel.position.sides
        }
        while self.duel.ending is None and moves:
            moves -= 1
            login, stage = self.waiting
            keys = getattr(self, f"_{stage.replace('-', '_')}")(login)
            while not self._try(login, stage, keys):
                pass

    def _try(self, login, stage, keys):
        written, before = text(login, stage, **keys), self.duel
        entry = self.game.settle(written)
        if entry["status"] == "played":
            self._check(entry)
            return True
        assert self.duel is before and not entry["events"], "A refusal changes nothing."
        self.seen[entry["code"]] += 1
        above = written.splitlines()[: entry["line"]]
        start = max(at for at, line in enumerate(above) if line[0].isalpha())
        key, step = above[start].partition(":")[0], sum(it[0] == "-" for it in above[start:])
        if entry["code"] == "unaimed-spell":
            keys["place"].pop()
        else:
            assert step, "A refusal points at its step."
            del keys[key][step - 1]
        return False

    def _check(self, entry):
        duel = self.duel
        told = [deed for event in entry["events"] for deed in event.get("deeds", ())]
        self.seen.update(deed["what"] for deed in told)
        assert len(told) < MOST_DEEDS
        for chapter in duel.chapters[-sum("deeds" in event for event in entry["events"]) :]:
            _check_chapter(chapter, is_last=bool(duel.ending))
        for event in entry["events"]:
            self._placed[entry["player"]].update(event.get("cards", ()))
        for side in duel.position.sides:
            placed = self._placed[side.login]
            assert Counter(side.cards) + placed == Counter(self.hall.entrants[side.login].deck)
            pieces = [piece for piece in duel.position.pieces if piece.owner == side.login]
            assert (
                Counter(it.name for one in pieces for it in (one.template, *one.powerups)) <= placed
            )
        assert all(side.life for side in duel.position.sides) or duel.ending
        assert bool(duel.position.attacks) == (duel.stage == "block")

    def _squares(self, login):
        return [it.square for it in self.duel.position.pieces if it.owner == login] or ["d4"]

    def _some(self, steps, most):
        chosen = self.chance.sample(steps, min(len(steps), self.any([0, most, most, most])))
        return chosen + [self.any([self.any(JUNK), *chosen[:1]])] * (self.chance.random() < 0.08)

    def _begin_turn(self, login):
        side, own = self.duel.side(login), self._squares(login)
        homes = [square for square in SQUARES if int(square[1]) in home_rows(side.back)]
        place, new = [], []
        for card in self.chance.choices([*side.cards] or ["nothing"], k=self.any([2, 3, 3, 4])):
            is_worn = card in side.cards and self.duel.catalogue.templates[card].kind == "powerup"
            new.append(self.any(own if is_worn else homes))
            place.append(f"{card} on {new[-1]}{self.any([''] * 7 + [' boxed'])}")
        targets = [*self._squares(self.duel.opponent(login)) * 2, "player"]
        attackers = [*new, *self.chance.sample(own, min(len(own), 3))]
        attack = [f"{square} at {self.any(targets)}" for square in attackers]
        return {"place": place, "attack": attack, "program": self._settings(login)}

    def _block(self, login):
        squares = {piece.id: piece.square for piece in self.duel.position.pieces}
        attackers = [squares[each.attacker] for each in self.duel.position.attacks]
        steps = [f"{square} against {self.any(attackers)}" for square in self._squares(login)]
        return {"blockers": self._some(steps, 3)}

    def _end_turn(self, login):
        pieces = [piece for piece in self.duel.position.pieces if piece.owner == login]
        buttons = [
            f"{armed.trigger.name} on {piece.square}"
            for piece in pieces
            for armed in piece.program.triggers
            if armed.trigger.form.on == "button"
        ]
        own = self._squares(login)
        guards = [f"{square} for {self.any([*own, 'player'])}" for square in own]
        return {
            "march": self._some([f"{square} to {self.any(SQUARES)}" for square in own], 2),
            "open": self._some([piece.square for piece in pieces if piece.boxed], 1),
            "program": self._settings(login),
            "press": self._some(buttons, 2),
            "guard": self.any([[], ["ask"], ["ask"], ["all"], ["none"], self._some(guards, 2)]),
        }

    def _settings(self, login):
        settings = []
        for piece in self.duel.position.pieces:
            if piece.owner == login and piece.program.triggers:
                name = self.any(piece.program.triggers).trigger.name
                aim = self.any(["weakest", "strongest", self.any(self.duel.position.pieces).square])
                ways = {"when": self.any(CONDITIONS), "target": aim, "order": name}
                key, value = self.any(
                    [*ways.items(), *(("mode", it) for it in piece.template.modes)]
                )
                settings.append({"piece": piece.square, "trigger": name, key: value})
        return self._some(settings, 1)


def _check_chapter(chapter, is_last):
    sides, pieces, _ = chapter.position
    assert len({piece.square for piece in pieces}) == len(pieces), "One piece a square."
    for side in sides:
        assert 0 <= side.life <= terms.MOST and set(side.resources) <= set(RESOURCES)
        assert all(0 < amount <= terms.MOST for amount in side.resources.values())
    for piece in pieces:
        assert piece.square in SQUARES and 0 <= piece.damage < piece.defense
        assert all(0 <= getattr(piece, figure) <= terms.MOST for figure in FIGURES)
        assert piece.template.kind != "powerup" and len(piece.powerups) <= terms.POWERUPS
        if chapter.kind in ("battle-fought", "turn-ended"):
            assert piece.template.kind != "spell", "No spell outlives its battle."
        if chapter.kind == "turn-ended" and not is_last:
            assert not piece.damage, "No damage outlives its turn."
