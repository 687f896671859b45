"""Helpers that play Sourcery duels in a `Game`, with pieces that a Change has added."""

import textwrap
from collections import Counter

import yaml

from support.game import Game

FILLER = "small vanilla energy generator"
HOME = {"alice": 1, "bob": 8}
"""Each player's back row. alice begins, so her side is the south."""

_PLAIN = {"kind": "creature", "cost": "free", "defense": 5}
_PLAIN |= {"attack-range": 7, "defense-range": 7, "speed": 7}


def move_text(login, move, **keys):
    """Return the YAML of a Sourcery Move. Underscores in a key become hyphens."""
    keys = {"player": login, "game": "sourcery", "move": move, **_hyphenated(keys)}
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def creature(attack=0, defense=5, **keys):
    """Return the template of a free creature that reaches every square. `triggers` may be YAML."""
    return _template(_PLAIN | {"attack": attack, "defense": defense}, keys)


def spell(attack=0, **keys):
    return _template({"kind": "spell", "cost": "free", "attack": attack, "attack-range": 7}, keys)


def powerup(**keys):
    return _template({"kind": "powerup", "cost": "free"}, keys)


def generator(*resources, amount=1):
    gain = {name.replace(" ", "."): amount for name in resources}
    triggers = {"generate": {"on": "turn-start", "effects": {"gain": gain}}}
    return {"kind": "generator", "cost": "free", "defense": 10, "triggers": triggers}


def proposal_text(*edits):
    return move_text("carol", "propose", title="A Change", text="Its text.", edits=list(edits))


def report_lines(entry, what=None):
    """Return the texts of the report lines in an entry's events, or only those of one kind."""
    lines = [line for event in entry["events"] for line in event.get("deeds", ())]
    return [line["text"] for line in lines if what in (None, line["what"])]


def event_kinds(entry):
    return [event["kind"] for event in entry["events"]]


class DuelDriver:
    """Opens a tournament whose Shelley is mary, and plays and inspects its latest duel."""

    def __init__(self, game=None):
        self.game = game or Game()
        self.play("mary", "open-tournament")

    @property
    def sourcery(self):
        return self.game.ledger.games["sourcery"]

    @property
    def state(self):
        """The latest duel, as `state --json` shows it."""
        return self.sourcery.view()["duels"][-1]

    @property
    def field(self):
        return self.state["field"]

    @property
    def life(self):
        """The life of the player who began, and of the other."""
        return tuple(self.state["life"].values())

    @property
    def waiting(self):
        """The awaited player and Move."""
        return *self.state["awaited"], self.state["stage"]

    def resources(self, login):
        return self.state["sides"][login]["resources"]

    def play(self, login, move, **keys):
        return self._play(move_text(login, move, **keys))

    def refuse(self, code, login, move, **keys):
        return self.game.refuse(move_text(login, move, **keys), code)

    def change(self, *edits):
        """Propose and apply a Change, and return the entry of the `apply`."""
        (event,) = self._play(proposal_text(*edits))["events"]
        return self.play("mary", "apply", change=event["change"])

    def add(self, pieces):
        """Add these templates, given by name, with one Change."""
        return self.change(*({"add piece": name, **keys} for name, keys in pieces.items()))

    def enter(self, login, *names):
        """Enter a player with up to four of each named card, and with the rating that they need."""
        templates = self.sourcery.rulebook.templates
        copies = min(4, 40 // max(1, len(names)))
        above_level_1 = [name for name in names if templates[name].level > 1] * copies
        deck = Counter({name: copies for name in names if name not in above_level_1})
        deck[FILLER] += 40 - deck.total()
        cards = [f"{count} {name}" for name, count in deck.items() if count]
        self.play(login, "enter-tournament", deck="own", cards=cards)
        if above_level_1:
            rating = (max(templates[name].level for name in above_level_1) - 1) * 10
            changes = {"set": {"rating": rating}, "grant": above_level_1}
            self.play("mary", "decree", reason="test", target=login, **changes)
        for name in above_level_1:
            self.play(login, "swap-card", add=name, remove=FILLER)

    def pair(self, first="alice", second="bob"):
        """Begin a duel, in which the open dice let `first` begin."""
        if self.sourcery.past:  # After a resignation, the two can't meet again on the same Nday.
            self.game.settle("player: mary\nmove: new-day")
        self.play(first, "challenge", target=second)
        return self.game.play(move_text(second, "challenge", target=first), [(2, 1)])

    def begin(self, **keys):
        """Send `begin-turn`. Like `block` and `end`, it comes from the awaited player."""
        return self.play(self.waiting[0], "begin-turn", **keys)

    def block(self, *blockers):
        return self.play(self.waiting[0], "block", blockers=list(blockers))

    def end(self, **keys):
        return self.play(self.waiting[0], "end-turn", **keys)

    def fight(self, *attacks, blockers=(), **keys):
        """Begin a turn, block if the defender is asked, and return the battle's entry."""
        entry = self.begin(attack=list(attacks), **keys)
        return self.block(*blockers) if blockers or self.waiting_for("block") else entry

    def turn(self, *cards, **closing):
        """Play a whole turn with no attack, and return the entry that ends it."""
        self.begin(place=list(cards))
        return self.end(**closing)

    def place_all(self, alice=(), bob=()):
        """Place cards such as `imp on d2`, in as many turns as needed. It is then alice's turn."""
        per_turn = 3
        for start in range(0, max(len(alice), len(bob), 1), per_turn):
            self.turn(*alice[start : start + per_turn])
            self.turn(*bob[start : start + per_turn])
        return self

    def waiting_for(self, move):
        return self.state["running"] and self.waiting[1] == move

    def _play(self, move):
        entry = self.game.settle(move)
        assert entry["status"] == "played", entry["reason"]
        return entry


def duel(*standard, game=None, **pieces):
    """Start a duel of alice against bob. Both hold the `standard` cards and the new `pieces`."""
    driver = DuelDriver(game)
    pieces = {name.replace("_", " "): keys for name, keys in pieces.items()}
    if pieces:
        driver.add(pieces)
    for login in HOME:
        driver.enter(login, *standard, *pieces)
    driver.pair()
    return driver


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True


def _hyphenated(keys):
    return {key.replace("_", "-"): value for key, value in keys.items()}


def _template(plain, keys):
    if isinstance(keys.get("triggers"), str):
        keys["triggers"] = yaml.load(textwrap.dedent(keys["triggers"]), yaml.CBaseLoader)
    return plain | _hyphenated(keys)
