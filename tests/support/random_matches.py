"""Playing Rumble with random Moves, and checking its invariants after each one."""

import json
from collections import Counter
from random import Random

from itlives.games.rumble import sheets
from itlives.rules.refusal import Refusal
from support.game import FOUND, FOUND_2, Game
from support.random_powers import RandomPowers
from support.rumble import RumbleDriver, decree_move, event_facts, rumble_move

LOGINS = ("alice", "bob", "carol", "dave", "mary")


def numbers_in(value):
    """Yield every number in some JSON data."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from numbers_in(item)
    elif isinstance(value, int):
        yield value


def check_round_totals(entry):
    """Assert that each tally of a reveal agrees with its attacks and its other events."""
    changes = Counter()
    for kind in ("power-acted", "scribe-adjusted"):
        for login, figure, by in event_facts(entry, kind, "player", "figure", "by"):
            changes[login, figure] += by
    attacks = event_facts(entry, "attack-made", "target", "amount", "parts")
    assert all(0 <= amount == sum(parts.values()) for _, amount, parts in attacks)
    for event in entry["events"]:
        if event["kind"] == "round-tallied":
            login = event["player"]
            assert event["attacked"] == sum(
                amount for target, amount, _ in attacks if target == login
            )
            assert event["defense"] == event["orders"].get("defense", 0) + changes[login, "defense"]
            assert (
                event["damage"]
                == max(0, event["attacked"] - event["defense"]) + changes[login, "damage"]
            )
            assert event["now"] == event["was"] - event["damage"] + changes[login, "energy"]


class RandomPlayer(RumbleDriver):
    """Sends Moves at random, mostly those that the Match is waiting for."""

    def __init__(self, seed, extended=False):
        super().__init__(Game(FOUND_2 if extended else FOUND))
        self.extended = extended
        self.rng = Random(seed)
        self.seen = Counter()  # How often each status and each kind of event has occurred.
        self.pick = self.rng.choice

    def step(self):
        """Send one random Move, and check the invariants."""
        try:
            move = self.pick([self.awaited_move] * 5 + [self.arbitrary_move])(self.rumble.match)
        except Refusal:
            return
        before, landed = self.game.state, self.game.send(move)
        if landed["status"] != "played":
            assert (self.game.state, landed["events"]) == (before, [])
        entry = landed
        if landed["status"] == "waiting":
            self.game.roll()
            entry = self.game.log[landed["number"] - 1]
            assert entry["status"] == "played"
        if entry["move"] != "new-day":
            assert bool(entry["dice"]) == (landed["status"] == "waiting")
        check_round_totals(entry)
        assert max(map(abs, numbers_in([entry, self.game.state]))) <= 10**15
        self.check_shillings()
        self.seen.update([entry["status"], *(event["kind"] for event in entry["events"])])

    def check_shillings(self):
        """Assert that what players have paid is in a pot, or was the lost remainder of one."""
        state = self.game.state
        in_pots_or_lost = sum(
            match["pot"] if match["running"] else match["pot"] % (len(match["winners"]) or 1)
            for match in state["rumble"]["matches"]
        )
        assert (
            sum(1000 - account["shillings"] for account in state["accounts"].values())
            == in_pots_or_lost
        )

    def awaited_move(self, match):
        """Return a Move that takes the Match forward."""
        if match is None:
            return rumble_move("mary", "open-match", lots=3, scribe=self.pick(["mary", "alice"]))
        if match.phase is None and len(match.contestants) < 4:
            return rumble_move(self.pick(LOGINS), "enter-match", fee=self.pick([90, 150, 210]))
        if match.phase is None and len(match.powers) < 7:
            form = self.pick([{}, *[RandomPowers(self.rng, self.extended).form()] * 7])
            name = f"Power {len(match.powers)}"
            return rumble_move(
                self.pick(match.standing), "create-power", name=name, text="Hm", form=form
            )
        if match.phase is None or match.phase.key is None:
            return json.dumps(self.contest.open_keys(self.secret))
        if match.awaited:
            login, move = match.awaited[0], "bid" if match.stage == "auction" else "allocate"
            return rumble_move(
                login, move, **self.sealed(login, self.random_orders(match, login), False)
            )
        if not match.phase.frozen:
            fights = match.stage == "gameplay" and match.scribe in match.standing
            seal = (
                self.sealed(match.scribe, self.random_orders(match, match.scribe), False)
                if fights
                else {}
            )
            return rumble_move(match.scribe, "freeze", **{"phase": match.phase.number} | seal)
        adjustment = {"power": f"s{self.pick(range(1, 8))}", "target": self.pick(LOGINS)}
        adjustment |= {
            "reason": "Hm",
            self.pick(["energy", "damage", "defense"]): self.pick([-9, 9]),
        }
        return self.reveal_move(**self.pick([{}, {"adjust": [adjustment]}]))

    def random_orders(self, match, login):
        boxes = sheets.order_sheet(self.rumble, match, login).boxes
        chosen = self.rng.sample(boxes, min(len(boxes), self.pick([1, 2, 3])))
        return {box.name: box.least + self.pick([0, 1, 1, 2, box.most // 2]) for box in chosen}

    def arbitrary_move(self, match):
        """Return any kind of Move, which is probably not legal now."""
        login, phase = self.pick(LOGINS), match.phases if match else 0
        key = self.secret.private_key("rumble", phase)
        moves = [
            rumble_move(login, self.pick(["enter-match", "top-up"]), fee=self.pick([30, 31, 300])),
            rumble_move(login, "adopt-power", power=self.pick([*self.rumble.rulebook.powers])),
            rumble_move(login, "veto-power", power="s2", reason="Hm"),
            rumble_move(login, self.pick(["finish-creating", "open-match"])),
            rumble_move(
                login, self.pick(["bid", "allocate"]), phase=phase, sealed="A" * 1430 + "=="
            ),
            rumble_move(login, "freeze", phase=phase),
            rumble_move(login, "reveal", phase=phase, private_key=key, next_key=key),
            rumble_move(login, "restart-phase", reason="Hm", scribe=self.pick(LOGINS)),
            rumble_move(self.pick(LOGINS * 3 + ("erin",) * 15), "abandon-match", reason="Hm"),
            decree_move(
                login, **{self.pick(["set", "gain"]): {"energy": self.pick([1, 40, 10**9])}}
            ),
            "player: mary\nmove: new-day",
        ]
        return self.pick(moves)
