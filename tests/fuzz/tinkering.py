"""Sourcery's piece templates, made up at random."""

from itlives.games.sourcery.pieces.vocabulary import ALTERABLE, EVENTS, KINDS
from itlives.games.sourcery.resources import BASIC, CATEGORIES

HUGE = "1000000000 * 1000000000"
MODES = ["calm", "attack", "creature"]  # Two are spelt like other things.


class Tinker:
    """Most of its templates are good, and now and then a name is out of its place."""

    def __init__(self, chance):
        self.chance, self.any = chance, chance.choice

    def template(self):
        kind = self.any([*KINDS, "creature", "creature"])
        form = {"kind": kind, "category": self.any(CATEGORIES)}
        form["cost"] = self.any(["free", "free", "free", "1 energy", "1 fire mana, 1 mana"])
        form |= {"attack": self.any([0, 1, 3, 6]), "defense": self.any([1, 3, 6, 99])}
        form |= {key: self.any([1, 7, 7]) for key in ("attack-range", "defense-range", "speed")}
        form |= self.any([{}, {"anti-box": "yes"}]) if kind == "spell" else {}
        self.has_modes = kind != "powerup" and self.any([True, False])
        events = [on for on in EVENTS if kind != "spell" or on not in ("turn-start", "button")]
        names = self.chance.sample(["a", "b", "c", "d", "e", "f"], self.any([1, 2, 4]))
        form["triggers"] = {name: self.trigger(self.any(events)) for name in names}
        return form | ({"modes": list(MODES)} if self.has_modes else {})

    def trigger(self, on):
        form = {"on": on}
        form |= self.any([{}, {"target": "ally"}, {"target": "enemy", "within": self.any([2, 7])}])
        self.on = on
        self.pieces = [
            "this",
            *(name for name in ("foe", "target") if name in (*form, *self.roles)),
        ]
        self.settable = [*BASIC, "fire.mana", "life.energy", "opponent.energy", "player.life"]
        self.settable += ["power"] * 2 * ("power" in self.roles)
        self.names = [*self.settable, "turn", "opponent.life"]
        form |= self.any([{}, {}, {"while": self.condition()}])
        return form | {"effects": self.effects(2)}

    @property
    def roles(self):
        return EVENTS[self.on].roles

    def number(self, depth=1):
        if depth and self.chance.random() < 0.4:
            shape = self.any(["({} + {})", "({} - {})", "{} * {}", "{} / {}", "mod({}, {})"])
            return shape.format(self.number(depth - 1), self.number(depth - 1))
        if self.chance.random() < 0.003:
            return self.any(["power", "foe.damage", "target", "mode", "fire", "gold"])
        figure = f"{self.any(self.pieces)}.{self.any([*ALTERABLE, 'range', 'level', 'distance'])}"
        return self.any([figure, self.any(self.names), self.any(["0", "1", "2", "5", "-1", HUGE])])

    def condition(self):
        one, other = self.any(self.pieces), self.any(self.pieces)
        known = [f"{self.number()} >= {self.number()}"] * 3 + [f"{one} != {other}"]
        known += [f"{one}.kind == {self.any(KINDS)}", f'not {one}.category == "fire"']
        return self.any(known + [f"mode != {self.any(MODES)}"] * self.has_modes)

    def effects(self, depth):
        pieces, names = self.pieces, self.names
        found = [self.effect(depth) for _ in range(self.any([1, 1, 2, 3]))]
        self.pieces, self.names = pieces, names
        return found

    def effect(self, depth):
        name, piece = f"n{self.chance.randrange(10**6)}", self.any(self.pieces)
        verbs = ["gain", "gain", "lose", "set", "let", "hit", "die", *["switch"] * self.has_modes]
        verbs += ["reflect"] * 4 * (self.on == "attacked") + ["if", "each"] * bool(depth)
        match verb := self.any(verbs):
            case "let":
                number, self.names = self.number(), [*self.names, name]
                return {"let": {name: number}}
            case "hit":
                return {"hit": {self.any([*self.pieces * 4, "opponent"]): self.number()}}
            case "die" | "switch" | "reflect":
                return {verb: {"die": piece, "switch": self.any(MODES), "reflect": "attack"}[verb]}
            case "if":
                return {"if": self.condition(), "then": self.effects(depth - 1)}
            case "each":
                outer, self.pieces = self.pieces, [*self.pieces, name, name]
                effect = {"each": name, "in": self.any(["allies", "enemies"])}
                effect |= self.any([{}, {"where": self.condition()}]) | {"do": self.effects(0)}
                self.pieces = outer
                return effect
        held = self.any([self.any(self.settable), f"{piece}.{self.any(ALTERABLE)}"])
        return {verb: {held: self.number()}}
