"""Random Changes to any rulebook. Each edit is tried first, so most Changes are valid."""

from fuzz.random_formulas import RandomFormulas
from itlives.games.it_lives.rulebook.vocabulary import ATTACHED, SPARE
from itlives.rules.names import NUMBER, Kind
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import vocabulary
from itlives.rules.rulebook.editing import EditedRulebook
from itlives.rules.rulebook.vocabulary import CHANGE, NAME, PLAYER, THING, without_player

NAMES = {
    "attribute": ["score", "rank", "suit", "pot", "king", "camp", "prize", "mood", "debt", "size"],
    "template": ["card", "crown", "loan", "old boot"],
    "place": ["deck", "hand", "pile", "old mill", "bag"],
    "move": ["go", "play", "trade", "poke", "bid", "rest", "dig"],
    "rule": ["tax", "rent", "luck", "decay"],
    "phase": ["day", "night", "last orders"],
    "ending": ["rich", "late", "out"],
    "weather": ["fog"],
}
WORDS = ["hearts", "clubs", "deck", "deep blue", "card", "day"]
TAGS = ["trump", "scrap"]
KINDS = [*NAMES, *["attribute", "move"] * 3, "rule", "rule", "template"]
NEW_GAME = ["place"] * 3 + ["template"] * 2 + ["attribute"] * 6 + ["move", "move", "phase"] * 2
NEW_GAME += ["ending", "rule", "rule", "template", "move", "move"]


class RandomArticles(RandomFormulas):
    """Collects the `edits` of one Change. `rulebook` and `names` follow them as they are made."""

    def __init__(self, rng, game):
        super().__init__(rng, game.state.rulebook)
        self.game, self.edits = game, []
        self.names = game.state.compiled.cost_analysis.names

    def write(self, kinds, only_adds=False):
        for kind in kinds:
            for _ in range(4):
                try:
                    if kind in self.rulebook.written and self.keep(self._edits(kind, only_adds)):
                        break
                except IndexError:
                    continue
        return self.edits

    def keep(self, edits):
        """Add some edits to the Change if they are valid, and now and then if they are not."""
        try:
            edited = EditedRulebook(self.rulebook, edits)
            rulebook = self.rulebook.revised(edited.written)
            self.rulebook, self.names = rulebook, self.game.validate(rulebook, edited.labels).names
        except Refusal:
            if not self.chance(0.003):
                return False
        except Exception:
            self.edits += edits  # Proposing it raises again, and then the input is a plain script.
            return True
        self.edits += edits
        return True

    def about(self):
        """Return keys for the rule `game`."""
        return self.some(
            players=lambda: self.pick("1234"),
            contest=lambda: self.new_name(["hand", "thing", "offer"]),
            makes=lambda: self.pick(["points", "shillings"]),
            quiet=self._flag,
            title=lambda: self.new_name(["Fun", "Lottery", "The Ledger"]),
        )

    def _edits(self, kind, only_adds):
        section = self.rulebook.written[kind]
        if only_adds or not section or self.chance(0.5):
            name = self.new_name([name for name in NAMES[kind] if name not in section])
            edits = [{f"add {kind}": name, **getattr(self, f"_{kind}")(name)}]
            if kind == "phase":
                start = {"effects": {"begin": name}, "by": "anyone"}
                edits.append({"add move": f"start {name}", **start})
            return edits
        own = [name for name in section if name not in self.game.standard_rulebook.written[kind]]
        name = self.pick(own if own and self.chance(0.7) else list(section))
        if self.chance(0.15):
            again = [{f"add {kind}": name, **getattr(self, f"_{kind}")(name)}]
            return [{f"retire {kind}": name}, *self.pick([[], again])]
        keys = getattr(self, f"_{kind}")(name)
        keys = {key: value for key, value in keys.items() if self.chance(0.7)}
        if "effects" in keys and self.chance(0.5):
            keys[self.pick(["more effects", "first effects"])] = keys.pop("effects")
        if self.chance(0.2):
            keys[self.pick(list(section[name]))] = "none"
        return [{f"alter {kind}": name, **keys}]

    def _flag(self):
        return self.pick(["yes", "yes", "no"])

    def _words(self):
        return sorted({self.new_name(WORDS) for _ in range(3)})

    def _subset(self, choices):
        return sorted({self.pick(list(choices)) for _ in range(self.pick([1, 2, 3]))})

    def _attribute(self, name):
        rulebook, pick = self.rulebook, self.pick
        holders = ["player", "player", "game", "game", "account", "place", "thing"]
        holders += [*rulebook.thing_templates, *rulebook.extension.holders, pick(TAGS)]
        keys = {"of": pick(holders), **self.some(0.2, hidden=self._flag, lasting=self._flag)}
        kind = pick(
            ["number", "number", "equals"] * 2 + ["word", "player", "thing", "place", "part"]
        )
        if kind == "equals":
            names = self.names if keys["of"] in ("player", "account") else self._once()
            this = {"place": vocabulary.place_kind(rulebook)}.get(keys["of"], THING)
            has_this = keys["of"] not in ("player", "account", "game")
            return keys | {"equals": self.number(names.adding({"this": this} if has_this else {}))}
        if kind == "number":
            keys |= self.some(
                min=lambda: pick(["-5", "2"]),
                max=lambda: pick(["3", "50"]),
                default=lambda: pick(["2", "3", "nothing"]),
            )
        elif kind == "word":
            keys |= self.some(0.5, among=self._words)
        elif kind == "place":
            keys |= self.some(0.6, default=lambda: pick(list(rulebook.neighbours)))
        return keys | {"is": kind}

    def _once(self):
        return without_player(self.names)

    def _held_by(self, holder):
        attributes = self.rulebook.general_attributes.items()
        return [name for name, each in attributes if self.rulebook.holder_of(each) == holder]

    def _figures(self, holder, several=False):
        name = self.pick(self._held_by(holder))
        attribute = self.rulebook.attributes[name]
        values = {"number": ["2", "3"], "place": list(self.rulebook.neighbours)}
        choices = list(attribute.among) or values.get(attribute.is_, WORDS)
        return {name: self.pick([choices, "2 to 3"]) if several else self.pick(choices)}

    def _template(self, name):
        rulebook, pick = self.rulebook, self.pick
        has_parts = "part" in rulebook.extension.holders
        if has_parts and (name in rulebook.templates or self.chance(0.3)):
            return self.some(
                0.6,
                tags=lambda: self._subset(TAGS),
                type=lambda: pick(["leg", "head", "tail"]),
                special=lambda: self._provision(self.names),
            )
        keys = {"part": "no"} if has_parts else {}
        keys |= self.some(
            0.5,
            copies=lambda: pick("01135"),
            in_=lambda: pick(list(rulebook.neighbours)),
            most=lambda: pick(["1", "2", "6", "12", "unlimited"]),
            tags=lambda: self._subset(TAGS),
        )
        keys |= self.some(
            figures=lambda: self._figures("thing"),
            variants=lambda: self._figures("thing", several=True),
            called=lambda: f"{{{pick(self._held_by('thing'))}}} {name}",
        )
        keys |= self.some(0.12, plural=self.new_name, hidden=self._flag, lasting=self._flag)
        if self.chance(0.4):
            keys |= self._reaction(self._once().adding({"this": THING}))
        return keys

    def _place(self, name):
        if self.chance(0.3):
            return {"of": "player"}
        return {"of": "game"} | self.some(
            neighbours=lambda: self._subset(self.rulebook.neighbours),
            tags=lambda: self._subset(TAGS),
            figures=lambda: self._figures("place"),
        )

    def _reaction(self, names, may_be_once=False):
        occasions = vocabulary.occasions(self.rulebook)
        on = self.pick([*occasions, "new-day", "move"])
        keys, names = {"on": on}, names.adding(occasions[on].roles)
        if self.chance(0.15):
            keys["on"] = [on, self.pick(list(occasions))]
        if may_be_once and occasions[on].is_for_all and self.chance(0.4):
            keys["once"], names = "yes", without_player(names)
        if on == "new-day":
            keys |= self.some(every=lambda: "2")
        return keys | self.some(while_=lambda: self.condition(names)) | self._effects_key(names)

    def _effects_key(self, names):
        return {"effects": self.effects(names)}

    def _provision(self, names, may_be_once=False):
        if self.chance(0.75):
            return self._reaction(names, may_be_once)
        rulebook, standing = self.rulebook, vocabulary.names_in(self.rulebook, for_bonus=True)
        boosted = [name for name in self._held_by("player") if rulebook.attributes[name].equals]
        boosted += rulebook.extension.bonus_attributes(rulebook)
        return self.some(
            0.6,
            while_=lambda: self.condition(standing),
            bonus=lambda: {self.pick(boosted): self.number(standing)},
            permits=lambda: self.pick(list(rulebook.moves)),
        )

    def _weather(self, name):
        return self._provision(self.names, may_be_once=True)

    def _rule(self, name):
        if name == "game":
            return self.about()
        if name == "voting":
            counting = self._once().adding({"change": CHANGE})
            return {"binding": "yes", "dawns": "1", "supporters": self.pick("01")} | self.some(
                weight=lambda: self.number(self.names),
                quorum=lambda: self.number(counting),
                passes=lambda: self.condition(counting),
            )
        if name == "bodyparts":
            return {"more types": "tail"}
        if name == "creatures":
            return {"more body": self.pick(list(self.rulebook.templates))}
        return self._provision(self.names, may_be_once=True)

    def _key(self, names, variable):
        """Return a key, and the kind of its value."""
        rulebook, pick = self.rulebook, self.pick
        chosen = {"thing": [THING], "place": [vocabulary.place_kind(rulebook)]}
        chosen["part"] = [SPARE, ATTACHED]
        plain = {"player": PLAYER, "account": PLAYER, "number": NUMBER, "change": CHANGE}
        plain |= {"name": NAME, "text": NAME, "template": vocabulary.template_kind(rulebook)}
        usual = ["player", "thing", *list(rulebook.extension.holders) * 5]
        is_ = pick([*chosen, *plain, "choice", *usual])
        key = {"is": is_} | self.some(0.2, optional=self._flag)
        if is_ in chosen:
            key["from"], kind = self.group(names, *chosen[is_])
            scope = names.adding({variable: kind})
            return key | self.some(
                0.2,
                where=lambda: self.condition(scope),
                prefer=lambda: self.condition(scope),
                lowest=lambda: self.number(scope),
            ), kind
        if is_ == "choice":
            among = self._words()
            key |= {"among": among} | self.some(default=lambda: among[0])
            return key, Kind("a choice", tuple(word.replace(" ", "-") for word in among))
        if is_ == "number":
            key |= self.some(
                min=lambda: "-3",
                max=lambda: "7",
                default=lambda: "2",
                usual=lambda: self.number(self.names),
            )
        if plain[is_] == PLAYER:
            key |= self.some(self_=self._flag)
        return key, plain[is_]

    def _move(self, name):
        names, keys, article = self.names, {}, {}
        if self.rulebook.is_built_in("move", name):
            names = names.adding({"change": CHANGE} if name == "vote" else {})
        else:
            for _ in range(self.pick([0, 1, 1, 2, 3])):
                key = self.new_name(["target", "what", "which", "how"])
                renamed = self.some(0.1, as_=self.new_name)
                keys[key], kind = self._key(names, renamed.get("as", key))
                keys[key] |= renamed
                names = names.adding({renamed.get("as", key): kind})
            players = [key for key in keys if keys[key]["is"] in ("player", "account")]
            article = ({"keys": keys} if keys else {}) | self.some(
                0.2,
                by=lambda: self.pick(["anyone", "anyone", "shelley"]),
                told=lambda: self.sentence(names),
            )
            article |= self.some(0.4, consent=lambda: self.pick(players))
            article |= self.some(
                0.07,
                joins=self._flag,
                quiet=self._flag,
                keeps_turn=self._flag,
                anytime=self._flag,
                under=lambda: self.pick(list(self.rulebook.rules)),
            )
        payable = names.members[PLAYER].settable
        article |= self.some(0.3, cost=lambda: {self.pick(payable): self.number(names, 0)})
        article |= self.some(0.15, requires=lambda: self.condition(names))
        if self.chance(0.1):
            article |= {"cooldown": "2", "times": self.pick("12")}
        return article | self._effects_key(names)

    def _phase(self, name):
        once = self._once()
        return {"moves": self._subset(self.rulebook.moves)} | self.some(
            0.4,
            turns=self._flag,
            whole=self._flag,
            who=lambda: self.condition(self.names),
            ndays=lambda: self.number(once, 0),
            until=lambda: self.condition(once),
            opening=lambda: self.effects(once),
            closing=lambda: self.effects(once),
            then=lambda: self.pick([name, *self.rulebook.phases]),
        )

    def _ending(self, name):
        return self.some(
            0.7,
            when=lambda: self.pick(["ndays >= 2", self.condition(self._once())]),
            winners=lambda: self.condition(self.names),
            effects=lambda: self.effects(self.names.adding({"winners": NUMBER}), 1),
        )
