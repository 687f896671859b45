"""Matches of random Moves, each held to what must be true of any."""

import json
from collections import Counter
from random import Random

from itlives.games.rumble import errands, sheets
from itlives.language.refusal import Refusal
from support.game import FOUND, Game
from support.inventor import Inventor
from support.rumble import Bout, decreeing, events, text

LOGINS = ("alice", "bob", "carol", "dave", "mary")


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
            return text(self.any(LOGINS), "enter-match", fee=self.any([90, 150, 210]))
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
            text(login, self.any(["enter-match", "top-up"]), fee=self.any([30, 31, 300])),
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
