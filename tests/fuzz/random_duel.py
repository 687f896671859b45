"""Plays random steps, legal or not, and checks what must be true of a duel after every Move."""

import random
from collections import Counter

from itlives.games.sourcery import constants
from itlives.games.sourcery.constants import STATS
from itlives.games.sourcery.field import SQUARES, home_rows
from itlives.games.sourcery.resources import RESOURCES
from support.sourcery import DuelDriver, move_text

JUNK = ["", "at", "i9 to a0", "d4 at at", "none", "\u0130 on a1", "a1 " * 30, {"a1": "b2"}, ["a1"]]
CONDITIONS = ["always", "turn > 6", "foe.attack > 1", "target != this", "1 / mana > 0", "power"]
MAX_LINES = 20_000


class RandomDuel(DuelDriver):
    """A duel of random Moves. `seen` counts the refusal codes and the kinds of report line."""

    def __init__(self, seed, game=None):
        super().__init__(game)
        self.chance = random.Random(seed)
        self.pick, self.seen = self.chance.choice, Counter()

    @property
    def duel(self):
        return self.sourcery.duels[-1]

    def run(self, moves):
        """Play up to this many Moves. A refused one is sent again without the step that was
        refused.
        """
        self._placed = {
            side.login: Counter(self.sourcery.entrants[side.login].deck) - Counter(side.cards)
            for side in self.duel.position.sides
        }
        while self.duel.ending is None and moves:
            moves -= 1
            login, move = self.waiting
            keys = getattr(self, f"_{move.replace('-', '_')}")(login)
            while not self._try(login, move, keys):
                pass

    def _try(self, login, move, keys):
        written, before = move_text(login, move, **keys), self.duel
        entry = self.game.settle(written)
        if entry["status"] == "played":
            self._check(entry)
            return True
        assert self.duel is before and not entry["events"], "A refusal changes nothing."
        self.seen[entry["code"]] += 1
        above = written.splitlines()[: entry["line"]]
        start = max(at for at, line in enumerate(above) if line[0].isalpha())
        key, step = (
            above[start].partition(":")[0],
            sum(above_line[0] == "-" for above_line in above[start:]),
        )
        if entry["code"] == "unaimed-spell":
            keys["place"].pop()
        else:
            assert step, "A refusal points at its step."
            del keys[key][step - 1]
        return False

    def _check(self, entry):
        duel = self.duel
        lines = [line for event in entry["events"] for line in event.get("deeds", ())]
        self.seen.update(line["what"] for line in lines)
        assert len(lines) < MAX_LINES
        for report in duel.reports[-sum("deeds" in event for event in entry["events"]) :]:
            _check_report(self.duel.rulebook, report, is_last=bool(duel.ending))
        for event in entry["events"]:
            self._placed[entry["player"]].update(event.get("cards", ()))
        for side in duel.position.sides:
            placed = self._placed[side.login]
            assert Counter(side.cards) + placed == Counter(self.sourcery.entrants[side.login].deck)
            pieces = [piece for piece in duel.position.pieces if piece.owner == side.login]
            assert (
                Counter(card.name for piece in pieces for card in (piece.template, *piece.powerups))
                <= placed
            )
        assert all(side.life for side in duel.position.sides) or duel.ending
        assert bool(duel.position.attacks) == (duel.stage == "block")

    def _squares(self, login):
        return [piece.square for piece in self.duel.position.pieces if piece.owner == login] or [
            "d4"
        ]

    def _some(self, steps, most):
        """Return a random few of the steps, and now and then a junk or repeated one."""
        chosen = self.chance.sample(steps, min(len(steps), self.pick([0, most, most, most])))
        return chosen + [self.pick([self.pick(JUNK), *chosen[:1]])] * (self.chance.random() < 0.08)

    def _begin_turn(self, login):
        side, own = self.duel.side(login), self._squares(login)
        homes = [square for square in SQUARES if int(square[1]) in home_rows(side.back_row)]
        place, new = [], []
        for card in self.chance.choices([*side.cards] or ["nothing"], k=self.pick([2, 3, 3, 4])):
            is_worn = card in side.cards and self.duel.rulebook.templates[card].kind == "powerup"
            new.append(self.pick(own if is_worn else homes))
            place.append(f"{card} on {new[-1]}{self.pick([''] * 7 + [' boxed'])}")
        targets = [*self._squares(self.duel.opponent(login)) * 2, "player"]
        attackers = [*new, *self.chance.sample(own, min(len(own), 3))]
        attack = [f"{square} at {self.pick(targets)}" for square in attackers]
        return {"place": place, "attack": attack, "program": self._settings(login)}

    def _block(self, login):
        squares = {piece.id: piece.square for piece in self.duel.position.pieces}
        attackers = [squares[attack.attacker] for attack in self.duel.position.attacks]
        steps = [f"{square} against {self.pick(attackers)}" for square in self._squares(login)]
        return {"blockers": self._some(steps, 3)}

    def _end_turn(self, login):
        pieces = [piece for piece in self.duel.position.pieces if piece.owner == login]
        buttons = [
            f"{armed.trigger.name} on {piece.square}"
            for piece in pieces
            for armed in piece.program.triggers
            if armed.trigger.spec.on == "button"
        ]
        own = self._squares(login)
        guards = [f"{square} for {self.pick([*own, 'player'])}" for square in own]
        return {
            "march": self._some([f"{square} to {self.pick(SQUARES)}" for square in own], 2),
            "open": self._some([piece.square for piece in pieces if piece.boxed], 1),
            "program": self._settings(login),
            "press": self._some(buttons, 2),
            "guard": self.pick([[], ["ask"], ["ask"], ["all"], ["none"], self._some(guards, 2)]),
        }

    def _settings(self, login):
        settings = []
        for piece in self.duel.position.pieces:
            if piece.owner == login and piece.program.triggers:
                name = self.pick(piece.program.triggers).trigger.name
                aim = self.pick(
                    ["weakest", "strongest", self.pick(self.duel.position.pieces).square]
                )
                ways = {"when": self.pick(CONDITIONS), "target": aim, "order": name}
                key, value = self.pick(
                    [*ways.items(), *(("mode", mode) for mode in piece.template.modes)]
                )
                settings.append({"piece": piece.square, "trigger": name, key: value})
        return self._some(settings, 1)


def _check_report(rulebook, report, is_last):
    sides, pieces, _ = report.position
    assert len({piece.square for piece in pieces}) == len(pieces), "One piece a square."
    for side in sides:
        assert 0 <= side.life <= constants.MAX_VALUE and set(side.resources) <= set(RESOURCES)
        assert all(0 < amount <= constants.MAX_VALUE for amount in side.resources.values())
    for piece in pieces:
        assert piece.square in SQUARES and 0 <= piece.damage < piece.defense
        assert all(0 <= getattr(piece, figure) <= constants.MAX_VALUE for figure in STATS)
        assert piece.template.kind != "powerup" and len(piece.powerups) <= rulebook.placing.powerups
        if report.kind in ("battle-fought", "turn-ended"):
            assert piece.template.kind != "spell", "No spell outlives its battle."
        if report.kind == "turn-ended" and not is_last:
            assert not piece.damage, "No damage outlives its turn."
