"""Random Changes and Moves for It Lives!. Many Changes are valid, and the others are not."""

import copy
import json

from support.game import proposal
from support.random_moves import random_move

JUNK = [
    "",
    "none",
    "0",
    "-1",
    "1000000000",
    "gold",
    "it",
    "it.owner",
    "`{x}`",
    "\x00",
    [],
    {},
    [[]],
]
KEYS = {
    "who": "player",
    "sum": "number",
    "one": "part",
    "two": "part",
    "name": "name",
    "side": "choice",
}
FIGURES = ["muscle", "dreadfulness", "speed", "intelligence"]
# Names that already mean something, so that a new article with one of them may be refused.
CLASHES = ["dead", "speed", "fighting", "stormy", "loot", "move", "part", "who", "gold"]
# The extra names that effects see on each occasion.
ROLES = {
    "move": {"target": "player"},
    "discard": {"part": "worn"},
    "blow": {"part": "worn", "opponent": "player"},
    "sack": {"target": "player"},
}


class RandomChanges:
    """Writes random Changes. A `roles` argument gives the kind of each name that is in scope."""

    def __init__(self, rng, rulebook):
        self.rng, self.rulebook, self.pick = rng, rulebook, rng.choice
        self.player_names = [*rulebook.player_attributes, "points"]
        self.game_names = list(rulebook.game_attributes)

    def proposal(self):
        edits = [self.edit() for _ in range(self.pick([1, 1, 1, 2, 3]))]
        if self.rng.random() < 0.25:
            edits = self.corrupt(copy.deepcopy(edits))
        keys = {"player": "carol", "move": "propose", "title": "t", "text": "t", "edits": edits}
        return json.dumps(keys)

    def corrupt(self, node):
        """Replace one random value somewhere in the node by junk."""
        if not node or not isinstance(node, dict | list) or self.rng.random() < 0.15:
            return self.pick(JUNK)
        place = self.pick(list(node) if isinstance(node, dict) else range(len(node)))
        node[place] = self.corrupt(node[place])
        return node

    def some_keys(self, **keys):
        """Return about half of the keys, each with a value from its function."""
        return {key.strip("_"): make() for key, make in keys.items() if self.rng.random() < 0.5}

    def small_number(self):
        return self.rng.randrange(-2, 12)

    def new_name(self):
        """Return a name for something new. Now and then it is one that is taken."""
        return self.pick(CLASHES) if self.rng.random() < 0.15 else f"n{self.rng.randrange(500)}"

    def edit(self):
        kind = self.pick(["attribute", "template", "weather", "move", "move", "rule", "rule"])
        name = self.pick(list(self.rulebook.section(kind)) or ["gone"])
        verb = self.pick(["add"] * 5 + ["alter"] * 4 + ["retire"])
        if verb == "retire":
            return {f"retire {kind}": name}
        keys = getattr(self, kind)()
        if kind == "rule" and self.rng.random() < 0.2:
            verb, (name, keys) = "alter", self.built_in()
        elif verb == "alter" and "effects" in keys and self.rng.random() < 0.6:
            keys["more effects"] = keys.pop("effects")
        name = self.new_name() if verb == "add" else name
        if (verb, kind) == ("add", "weather") and self.rng.random() < 0.4:
            name = self.pick([*CLASHES, name])
            keys = {"while": f"weather != {name}", "bonus": {"speed": 1}}
        return {f"{verb} {kind}": name, **keys}

    def attribute(self):
        of = {"of": self.pick(["player", "player", "creature", "game"])}
        return of | self.some_keys(
            min=lambda: -abs(self.small_number()), max=lambda: self.small_number() * 4
        )

    def template(self):
        return self.some_keys(
            type=lambda: self.pick(["head", "arm", "leg"]),
            rarity=self.small_number,
            figures=lambda: {
                self.pick(list(self.rulebook.creature_attributes)): self.small_number()
            },
            special=self.rule,
        )

    def weather(self):
        return self.rule()

    def rule(self):
        if self.rng.random() < 0.1:
            name = self.new_name()
            everyone = {"each": name, "in": "players", "do": self.effects({name: "player"}, 1)}
            return {"on": "new-day", "once": "yes", "effects": everyone}
        changes = [f"change of {name}" for name in [*self.rulebook.player_attributes, "rules"]]
        plain = ["join", "start-round", "new-day", "weather", "lose", "win"]
        on = self.pick([*plain, *ROLES, *changes])
        roles = {"player": "player", **ROLES.get(on, {})}
        bonus_terms = ["torches", "opponent.gold", 'wearing("puny arm")', "broken", "3"]
        keys = self.some_keys(
            while_=lambda: self.pick(
                [f"{self.pick(bonus_terms)} < {self.small_number()}", self.weather_condition()]
            ),
            bonus=lambda: {self.pick(FIGURES): self.pick(bonus_terms)},
        )
        if self.rng.random() < 0.05:
            keys["permits"] = self.pick(list(self.rulebook.moves))
        return keys | {"on": on, "effects": self.effects(roles)}

    def built_in(self):
        """Return the name of a built-in rule, and new keys for it."""
        fight = {"player": "player", "opponent": "player"}
        templates = list(self.rulebook.templates)
        return self.pick(
            [
                ("blows", {self.pick(["aim", "strike"]): self.number(fight)}),
                ("initiative", {"scores": [self.number(fight)]}),
                ("rolls", {"die": self.small_number()}),
                ("attacks", {"spoils": self.rng.sample(self.player_names, 2)}),
                ("gaining-bodyparts", {"rarest": self.small_number() * 3}),
                ("creatures", {"body": self.rng.choices(templates, k=abs(self.small_number()))}),
            ]
        )

    def move(self):
        keys, roles = {}, {"player": "player"}
        for name in self.rng.sample(list(KEYS), self.pick([0, 1, 2, 4])):
            kind = KEYS[name]
            keys[name] = {"is": kind, "optional": self.pick(["yes", "no", "no"])}
            if kind == "part":
                keys[name]["from"], kind = self.group(roles, parts=True)
            elif kind == "choice":
                keys[name]["among"] = [self.new_name(), self.new_name()]
            roles[name] = kind
        return {"keys": keys, "effects": self.effects(roles)} | self.some_keys(
            cost=lambda: {self.pick(self.player_names): self.pick([1, self.number(roles)])},
            requires=lambda: self.pick([[], self.condition(roles)]),
            told=lambda: f"did {{{self.pick(list(roles))}}}",
            anytime=lambda: "yes",
            quiet=lambda: "yes",
        )

    def name_in_scope(self, roles, *kinds):
        """Return a name in scope of one of these kinds, or None."""
        names = [name for name, kind in roles.items() if kind in kinds]
        if "player" in kinds:
            names += [f"{name}.owner" for name, kind in roles.items() if kind in ("worn", "spare")]
        return self.pick(names) if names else None

    def group(self, roles, parts=False):
        """Return the name of a group, and the kind of its members."""
        owner = self.name_in_scope(roles, "player")
        groups = [(f"{owner}.creature", "worn"), (f"{owner}.spares", "spare")] * 2
        players = [] if parts else [("players", "player"), ("rivals", "player")]
        return self.pick([*groups, ("market", "spare"), *players])

    def number(self, roles, depth=2):
        if depth and self.rng.random() < 0.4:
            left, right = self.number(roles, depth - 1), self.number(roles, depth - 1)
            return self.pick(
                [*(f"({left} {sign} {right})" for sign in "+-*/"), f"mod({left}, {right})"]
            )
        own = [name for name in self.rulebook.attributes if name not in self.game_names]
        name = self.pick([*own, "spares", "broken", "sacked"])
        part = self.name_in_scope(roles, "worn", "spare")
        choices = [
            *(self.small_number(), self.small_number(), self.small_number(), 1000000000, name),
            f"{self.name_in_scope(roles, 'player')}.{name}",
            self.name_in_scope(roles, "number") or f"highest({name})",
            f"{part}.{self.pick(['price', 'rarity', 'speed'])}"
            if part
            else self.pick(["ndays", *self.game_names]),
        ]
        return str(self.pick(choices))

    def weather_condition(self):
        return f"weather != {self.pick(list(self.rulebook.weather))}"

    def condition(self, roles):
        if self.rng.random() < 0.2:
            return self.weather_condition()
        return f"{self.number(roles)} {self.pick(['<', '>=', '!='])} {self.number(roles)}"

    def effects(self, roles, depth=3):
        roles = dict(roles)
        return [self.effect(roles, depth) for _ in range(self.pick([1, 1, 2, 3]))]

    def effect(self, roles, depth):
        who, name, x = self.name_in_scope(roles, "player"), self.new_name(), self.number(roles)
        worn, spare, words = (self.name_in_scope(roles, kind) for kind in ("worn", "spare", "name"))
        if depth and self.rng.random() < 0.4:
            group, kind = self.group(roles)
            verb = self.pick(["each", "pick", "pick", "if", "roll"])
            if verb in ("each", "pick"):
                inner = roles | {name: kind}
                where = self.some_keys(where=lambda: self.condition(inner))
                return {verb: name, "in": group, **where, "do": self.effects(inner, depth - 1)}
            one, other = self.effects(roles, depth - 1), self.effects(roles, 0)
            if verb == "if":
                return {"if": self.condition(roles), "then": one, "else": other}
            return {"roll": x, "passed": one, "failed": other}
        if self.rng.random() < 0.1:
            roles[name] = "number"
            return self.pick([{"let": {name: x}}, {"cast": x, "as": name}])
        amount = {
            self.pick([*(f"{who}.{name}" for name in self.player_names), *self.game_names]): x
        }
        choices = [{verb: amount} for verb in ("gain", "gain", "lose", "pay", "set")]
        choices += [{verb: who} for verb in ("find-part", "attack", "blow")]
        choices += [{self.pick(["destroy-lab", "leave", "find-part", "find-part"]): who}]
        choices += [{"grant": self.pick(list(self.rulebook.templates)), "to": who}]
        choices += [{"weather": self.pick(list(self.rulebook.weather))}, {"tell": f"saw {{{who}}}"}]
        if worn:
            choices += [{verb: worn} for verb in ("break", "mend", "copy")] * 2
        if spare:
            choices += [{"destroy": spare}, {"unlist": spare}, {"list": spare, "at": x}] * 2
            choices += [{"give": spare, "to": who}, {"copy": spare}] * 2
        choices += [{"replace": worn, "with": spare}] * 12 if worn and spare else []
        choices += [{"rename": who, "to": words}] * 4 if words else []
        return self.pick(choices)


def any_move(rng, state, logins, name=None):
    """Return a Move of the rulebook's, with keys that have a fair chance of being legal."""
    login = rng.choice(logins)
    if login not in state.players:
        return f"player: {login}\nmove: join"
    name = name or rng.choice(list(state.rulebook.moves))
    rule = state.rulebook.moves[name]
    keys = {"player": login, "move": name}
    others = [other for other in state.players if other != login] or logins
    for key, key_rule in rule.keys.items():
        owner = state.players.get(keys.get(key_rule.from_[0]) if key_rule.from_ else None)
        owner = owner or state.players[login]
        places = {"creature": owner.creature.parts, "spares": owner.spares_by_id()}
        parts = (
            places.get(key_rule.from_[-1], list(state.market.values())) if key_rule.from_ else []
        )
        values = {
            "player": others,
            "number": [0, 7, 10**9],
            "name": ["Agnes"],
            "choice": key_rule.among,
        }
        if not key_rule.optional or rng.random() < 0.7:
            keys[key] = rng.choice(
                values.get(key_rule.is_) or [part.id for part in parts] or ["p0"]
            )
    return json.dumps(keys)


def next_move(rng, game, logins=("alice", "bob", "carol")):
    """Return a random Move for a game whose rules keep changing."""
    state, chance = game.ledger.games["it-lives"].state, rng.random()
    pending = [change.id for change in game.ledger.slab.pending()]
    edits = game.ledger.slab[pending[-1]].edits if pending else ()
    if chance < 0.02 and edits:  # Applying one of two equal Changes may outdate the other.
        return proposal(f"- {json.dumps(edits[0])}")
    if chance < 0.2:
        return RandomChanges(rng, state.rulebook).proposal()
    if chance < 0.32 and pending:
        verb = rng.choice(["apply"] * 9 + ["delete"])
        return f"player: mary\nmove: {verb}\nchange: {rng.choice(pending)}"
    if chance < 0.34:
        marks = state.rulebook.marks
        lift = marks and rng.random() < 0.6
        rule = " ".join(rng.choice(marks if lift else state.rulebook.labels()))
        return f"player: mary\nmove: {'unmark' if lift else 'mark'}\nrule: {rule}"
    if chance < 0.6:
        return random_move(rng, game.ledger, list(logins))
    return any_move(rng, state, list(logins))
