"""Forms of Super Powers, made up at random."""

from itlives.games.rumble.powers.vocabulary import FIGURES, STEPS

HUGE = "1000000000 * 1000000000"


class Inventor:
    """Most of its forms are good, and now and then a name is out of its place."""

    def __init__(self, chance):
        self.chance, self.any = chance, chance.choice

    def form(self):
        form = {"counters": {"tally": self.any([0, 3, 10**9])}}
        if self.any([True, False]):
            form[self.any(["spend", "burn"])] = self.any([0, 1, 10, "x"])
            form |= self.any([{}, {"target": "opponent"}, {"target": "anyone"}])
            form |= self.any([{}, {"uses-a-round": 2}, {"uses-a-match": 3}])
        return form | {"clauses": [self.clause(form) for _ in range(self.any([1, 2, 3]))]}

    def clause(self, form):
        cost = form.get("spend", form.get("burn"))
        on = self.any([*STEPS][1:] if cost is None else [*STEPS, *["use"] * 5])
        clause = {"on": on, "rank": self.any([-1, 0, 1])}
        if cost is not None and on != "use":
            clause |= self.any([{}, {"lasts": 2}, {"after": 1}])
        is_used = on == "use" or len(clause) > 2
        early = on in ("use", "round", "attack", "attacked")
        self.people = ["player", *["foe"] * ("foe" in STEPS[on].roles)]
        self.people += ["target"] * (is_used and "target" in form)
        self.figures = [each for each in FIGURES if each != "damage" or not early]
        self.names = ["round", "standing", "strength", "uses", "tally", "total(energy)"]
        self.names += ["x"] * (is_used and cost == "x") + ["amount"] * ("amount" in STEPS[on].roles)
        self.settable, self.on = ["energy", "energy", "silence", *STEPS[on].settable], on
        clause |= self.any([{}, {}, {"while": f"{self.number()} >= {self.number()}"}])
        return clause | {"effects": self.effects(2)}

    def number(self, depth=2):
        if depth and self.chance.random() < 0.4:
            shape = self.any(["({} + {})", "({} - {})", "{} * {}", "{} / {}", "min({}, {})"])
            return shape.format(self.number(depth - 1), self.number(depth - 1))
        if self.chance.random() < 0.01:
            return self.any(["x", "amount", "foe.damage", "target", "gold"])
        figure = f"{self.any(self.people)}.{self.any(self.figures)}"
        return self.any([figure, self.any(self.names), self.any(["0", "2", "5", "9", HUGE])])

    def effects(self, depth):
        people, names = self.people, self.names
        found = [self.effect(depth) for _ in range(self.any([1, 1, 2, 3]))]
        self.people, self.names = people, names
        return found

    def effect(self, depth):
        name = f"n{self.chance.randrange(10**6)}"
        verbs = ["gain", "lose", "set", "let", "cast", "tell"]
        verbs += ["hit"] * 2 * (self.on in ("use", "round") and len(self.people) > 1)
        match verb := self.any(verbs + ["if", "each", "pick"] * bool(depth)):
            case "let" | "cast":
                number, self.names = self.number(), [*self.names, name]
                return {"let": {name: number}} if verb == "let" else {"cast": number, "as": name}
            case "tell":
                return {"tell": f"glared at {{{self.any(self.people)}}}"}
            case "hit":
                return {"hit": {self.any(self.people[1:]): self.number()}}
            case "if":
                return {"if": f"{self.number()} > 3", "then": self.effects(depth - 1)}
            case "each" | "pick":
                outer, self.people = self.people, [*self.people, name]
                effect = {verb: name, "in": self.any(["opponents", "contestants"])}
                effect |= {"where": f"{name}.energy > 20", "do": self.effects(0)}
                self.people = outer
                return effect
        figure = self.any([*self.settable, "tally"])
        whose = "" if figure in ("tally", "amount") else f"{self.any(self.people)}."
        return {verb: {whose + figure: self.number()}}
