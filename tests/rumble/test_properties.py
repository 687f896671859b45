"""What holds in every Match, however its Powers are made and its Moves are sent."""

import json
from collections import Counter
from random import Random

import pytest

from itlives.games.rumble import errands, sheets
from itlives.games.rumble.powers import wording
from itlives.games.rumble.powers.vocabulary import FIGURES, STEPS
from itlives.language.refusal import Refusal
from support.game import FOUND, Game
from support.rumble import Bout, decreeing, events, text

LOGINS = ("alice", "bob", "carol", "dave", "mary")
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


def numbers_in(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from numbers_in(each)
    elif isinstance(value, int):
        yield value


def check_the_table(entry):
    done = Counter()
    for kind in ("power-acted", "scribe-adjusted"):
        for login, figure, by in events(entry, kind, "player", "figure", "by"):
            done[login, figure] += by
    attacks = events(entry, "attack-made", "target", "amount", "parts")
    assert all(0 <= amount == sum(parts.values()) for _, amount, parts in attacks)
    for row in entry["events"]:
        if row["kind"] == "round-tallied":
            login = row["player"]
            assert row["attacked"] == sum(amount for at, amount, _ in attacks if at == login)
            assert row["defense"] == row["orders"].get("defense", 0) + done[login, "defense"]
            assert row["damage"] == max(0, row["attacked"] - row["defense"]) + done[login, "damage"]
            assert row["now"] == row["was"] - row["damage"] + done[login, "energy"]


class Brawl(Bout):
    """Sends Moves at random, mostly those that the Match is waiting for."""

    def __init__(self, seed):
        super().__init__(Game(FOUND))
        self.chance, self.seen = Random(seed), Counter()
        self.any = self.chance.choice

    def step(self):
        try:
            move = self.any([self.wanted] * 5 + [self.stray])(self.ring.match)
        except Refusal:
            return
        before, waiting = self.game.state, self.game.send(move)
        if waiting["status"] != "played":
            assert (self.game.state, waiting["events"]) == (before, [])
        entry = waiting
        if waiting["status"] == "waiting":
            self.game.roll()
            entry = self.game.log[waiting["number"] - 1]
            assert entry["status"] == "played"
        if entry["move"] != "new-day":
            assert bool(entry["dice"]) == (waiting["status"] == "waiting")
        check_the_table(entry)
        assert max(map(abs, numbers_in([entry, self.game.state]))) <= 10**15
        self.check_the_shillings()
        self.seen.update([entry["status"], *(event["kind"] for event in entry["events"])])

    def check_the_shillings(self):
        state = self.game.state
        elsewhere = sum(
            match["pot"] if match["running"] else match["pot"] % (len(match["winners"]) or 1)
            for match in state["rumble"]["matches"]
        )
        assert sum(1000 - each["shillings"] for each in state["accounts"].values()) == elsewhere

    def wanted(self, match):
        if match is None:
            return text("mary", "open-match", lots=3, scribe=self.any(["mary", "alice"]))
        if match.phase is None and len(match.contestants) < 4:
            return text(self.any(LOGINS), "enter", fee=self.any([90, 150, 210]))
        if match.phase is None and len(match.powers) < 7:
            form = self.any([{}, *[Inventor(self.chance).form()] * 7])
            name = f"Power {len(match.powers)}"
            return text(self.any(match.standing), "create-power", name=name, text="Hm", form=form)
        if match.phase is None or match.phase.key is None:
            return json.dumps(errands.opening(match, self.secret))
        if match.awaited:
            login, move = match.awaited[0], "bid" if match.stage == "auction" else "allocate"
            return text(login, move, **self.sealed(login, self.orders(match, login), False))
        if not match.phase.frozen:
            fights = match.stage == "gameplay" and match.scribe in match.standing
            own = (
                self.sealed(match.scribe, self.orders(match, match.scribe), False) if fights else {}
            )
            return text(match.scribe, "freeze", **{"phase": match.phase.number} | own)
        adjustment = {"power": f"s{self.any(range(1, 8))}", "target": self.any(LOGINS)}
        adjustment |= {"reason": "Hm", self.any(["energy", "damage", "defense"]): self.any([-9, 9])}
        return self.revealing(**self.any([{}, {"adjust": [adjustment]}]))

    def orders(self, match, login):
        boxes = sheets.sheet(self.ring, match, login).boxes
        chosen = self.chance.sample(boxes, min(len(boxes), self.any([1, 2, 3])))
        return {box.name: box.least + self.any([0, 1, 1, 2, box.most // 2]) for box in chosen}

    def stray(self, match):
        login, phase = self.any(LOGINS), match.phases if match else 0
        key = self.secret.private_key("rumble", phase)
        moves = [
            text(login, self.any(["enter", "top-up"]), fee=self.any([30, 31, 300])),
            text(login, "adopt-power", power=self.any([*self.ring.rulebook.powers])),
            text(login, "veto-power", power="s2", reason="Hm"),
            text(login, self.any(["finish-creating", "open-match"])),
            text(login, self.any(["bid", "allocate"]), phase=phase, sealed="A" * 1430 + "=="),
            text(login, "freeze", phase=phase),
            text(login, "reveal", phase=phase, private_key=key, next_key=key),
            text(login, "restart-phase", reason="Hm", scribe=self.any(LOGINS)),
            text(self.any(LOGINS * 3 + ("erin",) * 15), "abandon-match", reason="Hm"),
            decreeing(login, **{self.any(["set", "gain"]): {"energy": self.any([1, 40, 10**9])}}),
            "player: mary\nmove: new-day",
        ]
        return self.any(moves)


@pytest.mark.parametrize("seed", range(12))
def test_random_moves_keep_every_promise(seed):
    brawl = Brawl(seed)
    for _ in range(250):
        brawl.step()
    assert all(brawl.seen[each] for each in ("refused", "power-sold", "round-tallied"))


@pytest.mark.parametrize("seed", range(4))
def test_a_form_is_refused_or_can_be_put_in_words_and_run(seed):
    chance, acted = Random(seed), 0
    for _ in range(12):
        brawl = Brawl(chance.random())
        brawl.open(*LOGINS[:3])
        for name in "ABCD":
            form = Inventor(chance).form()
            brawl.game.send(
                text(chance.choice(LOGINS[:3]), "create-power", name=name, text="Hm", form=form)
            )
        for power in brawl.ring.match.powers.values():
            effects = list(wording.described(power.form))[-1][1]
            assert [bool(line.under) for line in effects] == [True] * len(power.form.clauses)
        brawl.begin()
        for _ in range(22):
            brawl.step()
        acted += brawl.seen["power-acted"]
    assert acted


def test_the_largest_numbers_still_add_up():
    form = f"""
        clauses:
          - {{on: attack, effects: {{gain: {{amount: {HUGE}}}}}}}
          - {{on: attack, effects: {{lose: {{foe.energy: {HUGE}}}}}}}
    """
    bout = Bout().open("alice", "bob", "carol").arm(alice=form, bob=form)
    entry = bout.close(alice={"attack carol": 1}, bob={"attack carol": 1})
    check_the_table(entry)
    assert 10**9 <= max(map(abs, numbers_in([entry, bout.game.state]))) <= 10**15
