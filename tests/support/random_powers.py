"""Random Super Powers for Rumble, as the keys that a Change would write."""

from itlives.games.rumble.powers.verbs import LIMITED
from itlives.games.rumble.powers.vocabulary import (
    EXTENDED_FIGURES,
    FIGURES,
    STEPS,
    STEPS_BEFORE_DAMAGE,
    STEPS_BEFORE_RESOLUTION,
)

HUGE = "1000000000 * 1000000000"


class RandomPowers:
    """Most of its powers are valid, but now and then one uses a name that is not in scope."""

    def __init__(self, rng, extended=False):
        self.rng, self.choose, self.extended = rng, rng.choice, extended

    def form(self):
        form = {"counters": {"tally": self.choose([0, 3, 10**9])}}
        if self.choose([True, False]):
            form[self.choose(["spend", "burn"])] = self.choose([0, 1, 10, "x"])
            form |= self.choose([{}, {"target": "opponent"}, {"target": "anyone"}])
            form |= self.choose([{}, {"uses-a-round": 2}, {"uses-a-match": 3}])
            if self.extended and self.choose([True, False]):
                form = {"spend": self.choose([3, "x"]), "burn": self.choose([2, "x"])} | form
        return form | {"clauses": [self.clause(form) for _ in range(self.choose([1, 2, 3]))]}

    def clause(self, form):
        cost = form.get("spend", form.get("burn"))
        steps = [name for name, step in STEPS.items() if self.extended or not step.is_extended]
        idle_steps = [step for step in steps if step != "use"]
        on = self.choose(idle_steps if cost is None else [*steps, *["use"] * 5])
        clause = {"on": on, "rank": self.choose([-1, 0, 1])}
        if cost is not None and on != "use":
            clause |= self.choose([{}, {"lasts": 2}, {"after": 1}])
        is_used = on == "use" or len(clause) > 2
        early = on in ("use", "round", "attack", "attacked")
        self.people = ["player", *["foe"] * ("foe" in STEPS[on].roles)]
        self.people += ["target"] * (is_used and "target" in form)
        self.figures = [name for name in FIGURES if name != "damage" or not early]
        self.names = ["round", "standing", "strength", "uses", "tally", "total(energy)"]
        self.names += ["x"] * (is_used and cost == "x") + ["amount"] * ("amount" in STEPS[on].roles)
        self.settable, self.on = ["energy", "energy", "silence", *STEPS[on].settable], on
        if self.extended:
            self.extend(clause)
        clause |= self.choose([{}, {}, {"while": f"{self.number()} >= {self.number()}"}])
        return clause | {"effects": self.effects(2)}

    def extend(self, clause):
        """Add to the clause, and to the names in its scope, what only edition 2 has."""
        self.settable.append("starting")
        self.figures += [*EXTENDED_FIGURES, "incoming", "outgoing"]
        if self.on in STEPS_BEFORE_RESOLUTION:
            self.figures = ["energy", "starting", "wounds", "silence", "powers"]
        self.names += ["count(one in opponents where one.energy > 50)", "abs(tally - 9)"]
        self.names += ["lowest(one.wounds for one in contestants)", "if(round > 1, 40, 2)"]
        if self.on not in ("use", "defeat") and self.choose([True, False]):
            groups = ["holder", "opponents", "contestants"]
            clause["of"] = self.choose(groups + ["target"] * 3 * ("target" in self.people))
            self.people += ["hero"] * (clause["of"] in groups[1:])

    def limit(self):
        effect = {"limit": self.choose([*LIMITED]), self.choose(["least", "most"]): self.number()}
        if effect["limit"] in ("attack", "offense"):
            effect |= self.choose([{}, {"at": self.choose(self.people)}])
        return effect

    def number(self, depth=2):
        if depth and self.rng.random() < 0.4:
            shape = self.choose(["({} + {})", "({} - {})", "{} * {}", "{} / {}", "min({}, {})"])
            return shape.format(self.number(depth - 1), self.number(depth - 1))
        if self.rng.random() < 0.01:
            return self.choose(["x", "amount", "foe.damage", "target", "gold"])
        figure = f"{self.choose(self.people)}.{self.choose(self.figures)}"
        return self.choose(
            [figure, self.choose(self.names), self.choose(["0", "2", "5", "9", HUGE])]
        )

    def effects(self, depth):
        people, names = self.people, self.names
        effects = [self.effect(depth) for _ in range(self.choose([1, 1, 2, 3]))]
        self.people, self.names = people, names
        return effects

    def effect(self, depth):
        name = f"n{self.rng.randrange(10**6)}"
        verbs = ["gain", "lose", "set", "let", "cast", "tell"]
        verbs += ["hit"] * 2 * (self.on in ("use", "round") and len(self.people) > 1)
        if self.on == "orders":
            return self.limit()
        if self.extended:
            verbs += ["pierce"] * 3 * (self.on in (*STEPS_BEFORE_DAMAGE, "damage"))
            verbs += self.choose([[], [], [], ["win"], ["defeat"]])
        match verb := self.choose(verbs + ["if", "each", "pick"] * bool(depth)):
            case "let" | "cast":
                number, self.names = self.number(), [*self.names, name]
                return {"let": {name: number}} if verb == "let" else {"cast": number, "as": name}
            case "tell":
                return {"tell": f"glared at {{{self.choose(self.people)}}}"}
            case "hit":
                return {"hit": {self.choose(self.people[1:]): self.number()}}
            case "pierce":
                return {"pierce": {self.choose(self.people): self.number()}}
            case "win" | "defeat":
                return {verb: self.choose(self.people)}
            case "if":
                return {"if": f"{self.number()} > 3", "then": self.effects(depth - 1)}
            case "each" | "pick":
                outer, self.people = self.people, [*self.people, name]
                effect = {verb: name, "in": self.choose(["opponents", "contestants"])}
                effect |= {"where": f"{name}.energy > 20", "do": self.effects(0)}
                self.people = outer
                return effect
        figure = self.choose([*self.settable, "tally"])
        whose = "" if figure in ("tally", "amount") else f"{self.choose(self.people)}."
        return {verb: {whose + figure: self.number()}}
