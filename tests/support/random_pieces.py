"""Random piece templates for Sourcery, as the keys that a Change would write."""

from itlives.games.sourcery.pieces.vocabulary import ALTERABLE, EVENTS, KINDS
from itlives.games.sourcery.resources import BASIC, CATEGORIES

HUGE = "1000000000 * 1000000000"
MODES = ["calm", "attack", "creature"]  # The last two are also names of other things.


class RandomPieces:
    """Most of its templates are valid, but now and then one uses a name that is not in scope."""

    def __init__(self, rng):
        self.rng, self.choose = rng, rng.choice

    def template(self):
        kind = self.choose([*KINDS, "creature", "creature"])
        keys = {"kind": kind, "category": self.choose(CATEGORIES)}
        keys["cost"] = self.choose(["free", "free", "free", "1 energy", "1 fire mana, 1 mana"])
        keys |= {"attack": self.choose([0, 1, 3, 6]), "defense": self.choose([1, 3, 6, 99])}
        keys |= {key: self.choose([1, 7, 7]) for key in ("attack-range", "defense-range", "speed")}
        keys |= self.choose([{}, {"anti-box": "yes"}]) if kind == "spell" else {}
        self.has_modes = kind != "powerup" and self.choose([True, False])
        events = [on for on in EVENTS if kind != "spell" or on not in ("turn-start", "button")]
        names = self.rng.sample(["a", "b", "c", "d", "e", "f"], self.choose([1, 2, 4]))
        keys["triggers"] = {name: self.trigger(self.choose(events)) for name in names}
        return keys | ({"modes": list(MODES)} if self.has_modes else {})

    def trigger(self, on):
        keys = {"on": on}
        keys |= self.choose(
            [{}, {"target": "ally"}, {"target": "enemy", "within": self.choose([2, 7])}]
        )
        self.on = on
        self.pieces = [
            "this",
            *(name for name in ("foe", "target") if name in (*keys, *self.roles)),
        ]
        self.settable = [*BASIC, "fire.mana", "life.energy", "opponent.energy", "player.life"]
        self.settable += ["power"] * 2 * ("power" in self.roles)
        self.names = [*self.settable, "turn", "opponent.life"]
        keys |= self.choose([{}, {}, {"while": self.condition()}])
        return keys | {"effects": self.effects(2)}

    @property
    def roles(self):
        return EVENTS[self.on].roles

    def number(self, depth=1):
        if depth and self.rng.random() < 0.4:
            shape = self.choose(["({} + {})", "({} - {})", "{} * {}", "{} / {}", "mod({}, {})"])
            return shape.format(self.number(depth - 1), self.number(depth - 1))
        if self.rng.random() < 0.003:
            return self.choose(["power", "foe.damage", "target", "mode", "fire", "gold"])
        figure = (
            f"{self.choose(self.pieces)}.{self.choose([*ALTERABLE, 'range', 'level', 'distance'])}"
        )
        return self.choose(
            [figure, self.choose(self.names), self.choose(["0", "1", "2", "5", "-1", HUGE])]
        )

    def condition(self):
        one, other = self.choose(self.pieces), self.choose(self.pieces)
        conditions = [f"{self.number()} >= {self.number()}"] * 3 + [f"{one} != {other}"]
        conditions += [f"{one}.kind == {self.choose(KINDS)}", f'not {one}.category == "fire"']
        return self.choose(conditions + [f"mode != {self.choose(MODES)}"] * self.has_modes)

    def effects(self, depth):
        pieces, names = self.pieces, self.names
        effects = [self.effect(depth) for _ in range(self.choose([1, 1, 2, 3]))]
        self.pieces, self.names = pieces, names
        return effects

    def effect(self, depth):
        name, piece = f"n{self.rng.randrange(10**6)}", self.choose(self.pieces)
        verbs = ["gain", "gain", "lose", "set", "let", "hit", "die", *["switch"] * self.has_modes]
        verbs += ["reflect"] * 4 * (self.on == "attacked") + ["if", "each"] * bool(depth)
        match verb := self.choose(verbs):
            case "let":
                number, self.names = self.number(), [*self.names, name]
                return {"let": {name: number}}
            case "hit":
                return {"hit": {self.choose([*self.pieces * 4, "opponent"]): self.number()}}
            case "die" | "switch" | "reflect":
                return {
                    verb: {"die": piece, "switch": self.choose(MODES), "reflect": "attack"}[verb]
                }
            case "if":
                return {"if": self.condition(), "then": self.effects(depth - 1)}
            case "each":
                outer, self.pieces = self.pieces, [*self.pieces, name, name]
                effect = {"each": name, "in": self.choose(["allies", "enemies"])}
                effect |= self.choose([{}, {"where": self.condition()}]) | {"do": self.effects(0)}
                self.pieces = outer
                return effect
        attribute = self.choose([self.choose(self.settable), f"{piece}.{self.choose(ALTERABLE)}"])
        return {verb: {attribute: self.number()}}
