"""Random formulas and effects of the extended language, written from the checker's own `Names`.

So a name, a group or a kind that the engine gains is used without any change here.
"""

from itlives.games.it_lives.rulebook.vocabulary import ATTACHED, SPARE
from itlives.rules.names import NUMBER, TRUTH
from itlives.rules.rulebook import vocabulary
from itlives.rules.rulebook.vocabulary import CHANGE, HAND, NAME, PLAYER, THING

CLASHES = """
    alice mary t1 p1 c1 o1 nday contest running phase due active treasury nobody nothing accounts
    things places players rivals place neighbours this winners change author age for against voters
    supporters price buyer part hearts gold market spares creature id name number began ended ending
    count if in is where abs highest join turn win vote game card cards hand deck thing account
    player offer type leg stormy wheel points owner template move target applied
""".split()  # noqa: SIM905
"""Words that mean something already: built-in names, ids, logins and JSON keys."""
NUMBERS = ["0", "1", "1", "2", "2", "3", "5", "20", "1000000000"]


def written(path):
    return path.replace("-", "_")


class RandomFormulas:
    """Its methods take the names in scope. They raise `IndexError` if nothing fits."""

    def __init__(self, rng, rulebook):
        self.rng, self.pick, self.rulebook = rng, rng.choice, rulebook
        self._clashing = rng.choice([0.05, 0.1, 0.5])

    def chance(self, share):
        return self.rng.random() < share

    def some(self, share=0.3, **makers):
        """Return a random few of these keys, each with what its function makes."""
        keys = {}
        for key, make in makers.items():
            try:
                if self.chance(share):
                    keys[key.rstrip("_").replace("_", "-")] = make()
            except IndexError:
                continue
        return keys

    def new_name(self, usual=("x", "y", "z", "one", "two", "it", "other")):
        return self.pick(CLASHES if self.chance(self._clashing) else usual)

    # Names.

    def path(self, names, get_choices, depth=3):
        """Return a name, perhaps with dots. `get_choices` gives what may follow the last dot."""

        def options(scope, depth):
            own = list(get_choices(scope))
            holders = [name for name, kind in scope.kinds.items() if kind in names.members]
            if depth and holders and (not own or self.chance(0.4)):
                newest = holders[::-1][:3] if self.chance(0.5) else []
                for holder in [*newest, *self.rng.sample(holders, len(holders))][:6]:
                    if inner := options(names.members[scope.kinds[holder]], depth - 1):
                        return [f"{holder}.{name}" for name in inner]
            return own

        found = options(names, depth)
        return written(self.pick(found[-3:] if self.chance(0.3) else found))

    def named(self, names, *kinds):
        return self.path(names, lambda it: (n for n, kind in it.kinds.items() if kind in kinds))

    def any_name(self, names):
        path = self.path(names, lambda it: it.kinds)
        return path, names.kind_of(_split(path))

    def settable(self, names, only_numbers=True):
        def choices(scope):
            return (n for n in scope.settable if not only_numbers or scope.kinds.get(n) == NUMBER)

        return self.path(names, choices)

    def group(self, names, *kinds):
        """Return a group and the kind of its members."""

        def choices(scope):
            places = {n: names.contents[k] for n, k in scope.kinds.items() if k in names.contents}
            groups = {**places, **scope.groups}.items()
            return (name for name, group in groups if not kinds or group.kind in kinds)

        path = self.path(names, choices)
        return path, names.group_of(_split(path)).kind

    def place(self, names):
        return self.named(names, vocabulary.place_kind(self.rulebook), HAND)

    # Formulas.

    def value(self, names, kind, depth=1):
        if kind in (NUMBER, TRUTH):
            return (self.number if kind == NUMBER else self.condition)(names, depth)
        if kind.words and self.chance(0.6):
            word = self.pick(kind.words)
            return f'"{word}"' if self.chance(0.6) else written(word)
        if kind.can_be_empty and self.chance(0.2):
            return self.pick(["nobody", "nothing"])
        overlapping = (it for it in names.kinds.values() if {*it.words} & {*kind.words})
        return self.named(names, kind, *overlapping)

    def number(self, names, depth=2):
        def inner():
            return self.number(names, depth - 1)

        def call():
            path = self.path(names, lambda it: it.counts)
            words = names.after_last_dot(_split(path)).counts[_split(path)[-1]].words
            return f'{path}("{self.pick(words)}")'

        def loop():
            (group, kind), member = self.group(names), self.new_name(("m", "n", "k"))
            scope = names.adding({member: kind})
            where = f" where {self.condition(scope, depth - 1)}" if self.chance(0.6) else ""
            if self.chance(0.5):
                return f"count({member} in {group}{where})"
            function, number = self.pick(["total", "highest", "lowest"]), self.number(scope, 0)
            return f"{function}({number} for {member} in {group}{where})"

        makers = [lambda: self.pick(NUMBERS), lambda: self.named(names, NUMBER)] * 3
        makers += [call, lambda: f"count({self.group(names)[0]})"]
        if depth > 0:
            makers += [
                loop,
                lambda: f"({inner()} {self.pick('+-*/')} {inner()})",
                lambda: f"{self.pick(['abs', 'floor', 'ceil', 'whole', '-'])}({inner()} / 3)",
                lambda: f"{self.pick(['min', 'max', 'mod'])}({inner()}, {inner()})",
                lambda: f"if({self.condition(names, depth - 1)}, {inner()}, {inner()})",
            ]
        return self.first_that_fits(makers)

    def condition(self, names, depth=2):
        def inner():
            return self.condition(names, depth - 1)

        def comparison():
            sign = self.pick([">=", ">=", ">", "<", "<=", "==", "!=", "!="])
            return f"{self.number(names, depth - 1)} {sign} {self.number(names, 0)}"

        def equality():
            path, kind = self.any_name(names)
            return f"{path} {self.pick(['==', '!='])} ({self.value(names, kind, 0)})"

        def membership():
            group, kind = self.group(names)
            return f"{self.value(names, kind)} {self.pick(['in', 'not in'])} {group}"

        def tagged():
            kind = self.pick(list(names.tags))
            tag = self.pick(names.tags[kind].words)
            return f'{self.named(names, kind)} {self.pick(["is", "is not"])} "{tag}"'

        makers = [comparison, comparison, equality, membership, tagged]
        makers.append(lambda: self.named(names, TRUTH))
        if depth > 0:
            makers.append(lambda: f"({inner()} {self.pick(['and', 'or', 'or'])} {inner()})")
            makers.append(lambda: f"not {inner()}")
        return self.first_that_fits(makers)

    def sentence(self, names):
        return f"saw {{{self.any_name(names)[0]}}} and {{{self.any_name(names)[0]}}}"

    def first_that_fits(self, makers):
        for make in self.rng.sample(makers, len(makers)):
            try:
                return make()
            except IndexError:
                continue
        raise IndexError

    # Effects.

    def effects(self, names, depth=2):
        effects = []
        for _ in range(self.pick([1, 1, 2, 3])):
            declared = {}
            effects.append(self.first_that_fits(self._effect_makers(names, depth, declared)))
            kept = [effects[-1].get("as"), *effects[-1].get("let", ())]
            names = names.adding({name: declared[name] for name in declared if name in kept})
        return effects

    def _effect_makers(self, names, depth, declared):
        rulebook, pick, some = self.rulebook, self.pick, self.some

        def declare(kind):
            declared[name := self.new_name()] = kind
            return name

        def number():
            return self.number(names, 1)

        def named(*kinds):
            return lambda: self.named(names, *kinds)

        def place():
            return self.place(names)

        def block():
            return self.effects(names, depth - 1)

        def assign():
            path = self.settable(names, only_numbers=False)
            return {path: self.value(names, names.kind_of(_split(path)))}

        def let():
            value, kind = self.any_name(names) if self.chance(0.7) else (number(), NUMBER)
            return {declare(kind): value}

        def template(choices):
            keys = [n for n, k in names.kinds.items() if k == vocabulary.template_kind(rulebook)]
            return pick(keys or list(choices))

        def figures():
            name = pick([n for n in names.members[THING].settable if n != "owner"])
            return {name: self.value(names, names.members[THING].kinds[name])}

        def loop(verb):
            (group, kind), member = self.group(names), self.new_name()
            scope = names.adding({member: kind})
            keys = some(where=lambda: self.condition(scope, 1))
            if verb == "pick":
                keys |= some(weight=lambda: self.number(scope, 1), as_=self.new_name, else_=block)
            scope = scope.adding({keys["as"]: NUMBER} if "as" in keys else {})
            return {verb: member, "in": group, **keys, "do": self.effects(scope, depth - 1)}

        def amounts():
            return {self.settable(names): number()}

        player, thing = named(PLAYER), named(THING)
        spare, worn, either = named(SPARE), named(ATTACHED), named(THING, SPARE)
        as_number, as_thing = (lambda: declare(NUMBER)), (lambda: declare(THING))
        has_turns = any(phase.turns for phase in rulebook.phases.values())
        secrets = rulebook.secrets.keys()
        parts = list(getattr(rulebook, "templates", ()))
        makers = {
            **{verb: lambda verb=verb: {verb: amounts()} for verb in ("gain", "lose", "pay")},
            "set": lambda: {"set": assign() | assign()},
            "let": lambda: {"let": let()},
            "cast": lambda: {"cast": number(), "as": as_number()},
            "tell": lambda: (
                {"tell": self.sentence(names)}
                | some(
                    who=player,
                    event=lambda: pick(["draw-lapsed", "round-ended"]),
                    facts=lambda: {self.new_name(["draw"]): self.any_name(names)[0]},
                )
            ),
            "note": lambda: {"note": self.sentence(names)} | some(0.7, to=player),
            "show": lambda: {
                "show": self.path(names, lambda it: [n for n in it.kinds if n in secrets])
            },
            "transfer": lambda: (
                {"transfer": number(), "from": self.settable(names), "to": self.settable(names)}
                | some(as_=as_number)
            ),
            "make": lambda: (
                {"make": template(rulebook.thing_templates)}
                | some(0.5, in_=place, for_=player, with_=figures, as_=as_thing)
            ),
            "put": lambda: {"put": thing(), "in": place()},
            "draw": lambda: {"draw": number(), "from": place(), "to": place()} | some(as_=as_thing),
            "give": lambda: {"give": either(), "to": player()},
            "destroy": lambda: {"destroy": either()},
            "begin": lambda: {"begin": pick(list(rulebook.phases))} | some(ndays=number),
            "close": lambda: {"close": pick(list(rulebook.phases))},
            "turn": lambda: pick([{"turn": player()}] * has_turns),
            "end": lambda: {"end": pick(list(rulebook.endings))} | some(0.6, winner=player),
            "delete": lambda: {"delete": self.named(names, CHANGE)},
            "attach": lambda: {"attach": pick(parts), "instead-of": worn()},
            "grant": lambda: {"grant": template(parts)} | some(0.6, to=player),
            "copy": lambda: {"copy": self.named(names, SPARE, ATTACHED), "to": player()},
            "replace": lambda: {"replace": worn(), "with": spare()},
            "break": lambda: {"break": worn()},
            "mend": lambda: {"mend": worn()},
            "list": lambda: {"list": spare(), "at": number()},
            "unlist": lambda: {"unlist": spare()},
            "rename": lambda: {"rename": player(), "to": self.named(names, NAME)},
            "weather": lambda: {"weather": pick(list(rulebook.weather))},
        }
        for verb in ("leave", "find-part", "attack", "blow", "destroy-lab"):
            makers[verb] = lambda verb=verb: {verb: player()}
        if depth > 0:
            makers |= {
                "if": lambda: {"if": self.condition(names), "then": block()} | some(else_=block),
                "roll": lambda: {"roll": number()} | some(0.6, passed=block, failed=block),
                "each": lambda: loop("each"),
                "pick": lambda: loop("pick"),
            }
        verbs = [*makers, "set", "set", "gain", "each", "pick", "make"]
        verbs += ["delete", "replace", "attach"] * 3  # The names that these need are rarely there.
        return [makers[verb] for verb in verbs if verb in makers and verb in rulebook.language]


def _split(path):
    return tuple(path.replace("_", "-").split("."))
