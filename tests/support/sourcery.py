"""Playing Sourcery in a `Game`, with pieces that a Change has added."""

import textwrap
from collections import Counter

import yaml

from support.game import Game

FILLER = "small vanilla energy generator"
HOME = {"alice": 1, "bob": 8}
"""alice begins, and so has the south."""

_PLAIN = {"kind": "creature", "cost": "free", "defense": 5}
_PLAIN |= {"attack-range": 7, "defense-range": 7, "speed": 7}


def text(login, move, **keys):
    """A key's underscores stand for hyphens."""
    keys = {"player": login, "game": "sourcery", "move": move, **_hyphenated(keys)}
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def creature(attack=0, defense=5, **keys):
    """A free one that reaches every square. `triggers` may be YAML."""
    return _template(_PLAIN | {"attack": attack, "defense": defense}, keys)


def spell(attack=0, **keys):
    return _template({"kind": "spell", "cost": "free", "attack": attack, "attack-range": 7}, keys)


def powerup(**keys):
    return _template({"kind": "powerup", "cost": "free"}, keys)


def generator(*resources, amount=1):
    gain = {name.replace(" ", "."): amount for name in resources}
    triggers = {"generate": {"on": "turn-start", "effects": {"gain": gain}}}
    return {"kind": "generator", "cost": "free", "defense": 10, "triggers": triggers}


def proposing(*edits):
    return text("carol", "propose", title="A Change", text="Its text.", edits=list(edits))


def deeds(entry, what=None):
    """The texts of an entry's deeds, or of those of one sort."""
    told = [deed for event in entry["events"] for deed in event.get("deeds", ())]
    return [deed["text"] for deed in told if what in (None, deed["what"])]


def kinds(entry):
    return [event["kind"] for event in entry["events"]]


class Tourney:
    """An open tournament, whose Shelley is mary. It shows the latest duel."""

    def __init__(self, game=None):
        self.game = game or Game()
        self.play("mary", "open-tournament")

    @property
    def hall(self):
        return self.game.ledger.games["sourcery"]

    @property
    def state(self):
        """From `state --json`."""
        return self.hall.view()["duels"][-1]

    @property
    def field(self):
        return self.state["field"]

    @property
    def life(self):
        """Of the one who began, and of the other."""
        return tuple(self.state["life"].values())

    @property
    def waiting(self):
        return *self.state["awaited"], self.state["stage"]

    def resources(self, login):
        return self.state["sides"][login]["resources"]

    def play(self, login, move, **keys):
        return self._play(text(login, move, **keys))

    def refuse(self, code, login, move, **keys):
        return self.game.refuse(text(login, move, **keys), code)

    def change(self, *edits):
        """Propose and apply a Change. Returns the entry of the `apply`."""
        (event,) = self._play(proposing(*edits))["events"]
        return self.play("mary", "apply", change=event["change"])

    def add(self, pieces):
        """Templates, by their names."""
        return self.change(*({"add piece": name, **keys} for name, keys in pieces.items()))

    def enter(self, login, *names):
        """With as many of each card as fit, up to four, and at the level that they need."""
        templates = self.hall.catalogue.templates
        each = min(4, 40 // max(1, len(names)))
        high = [name for name in names if templates[name].level > 1] * each
        deck = Counter({name: each for name in names if name not in high})
        deck[FILLER] += 40 - deck.total()
        cards = [f"{count} {name}" for name, count in deck.items() if count]
        self.play(login, "enter-tournament", deck="own", cards=cards)
        if high:
            rating = (max(templates[name].level for name in high) - 1) * 10
            changes = {"set": {"rating": rating}, "grant": high}
            self.play("mary", "decree", reason="test", target=login, **changes)
        for name in high:
            self.play(login, "swap-card", add=name, remove=FILLER)

    def pair(self, first="alice", second="bob"):
        """Begin a duel, in which the open dice let `first` begin."""
        if self.hall.past:  # One who has resigned can't be met again on that Nday.
            self.game.settle("player: mary\nmove: new-day")
        self.play(first, "challenge", target=second)
        return self.game.play(text(second, "challenge", target=first), [(2, 1)])

    def begin(self, **keys):
        """This and the next two are sent by whoever is awaited."""
        return self.play(self.waiting[0], "begin-turn", **keys)

    def block(self, *blockers):
        return self.play(self.waiting[0], "block", blockers=list(blockers))

    def end(self, **keys):
        return self.play(self.waiting[0], "end-turn", **keys)

    def fight(self, *attacks, blockers=(), **keys):
        """Begin a turn, and answer if the defender is asked. Returns the battle's entry."""
        entry = self.begin(attack=list(attacks), **keys)
        return self.block(*blockers) if blockers or self.waiting_for("block") else entry

    def turn(self, *cards, **closing):
        """A whole one without an attack. Returns the entry that ends it and starts the next."""
        self.begin(place=list(cards))
        return self.end(**closing)

    def lay(self, alice=(), bob=()):
        """Place cards such as `imp on d2`, in as many turns as it takes. Then it is alice's."""
        most = 3
        for start in range(0, max(len(alice), len(bob), 1), most):
            self.turn(*alice[start : start + most])
            self.turn(*bob[start : start + most])
        return self

    def waiting_for(self, move):
        return self.state["running"] and self.waiting[1] == move

    def _play(self, move):
        entry = self.game.settle(move)
        assert entry["status"] == "played", entry["reason"]
        return entry


def duel(*standard, game=None, **pieces):
    """Turn 1 of alice against bob. Each holds the `standard` cards and the new `pieces`."""
    tourney = Tourney(game)
    pieces = {name.replace("_", " "): keys for name, keys in pieces.items()}
    if pieces:
        tourney.add(pieces)
    for login in HOME:
        tourney.enter(login, *standard, *pieces)
    tourney.pair()
    return tourney


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True


def _hyphenated(keys):
    return {key.replace("_", "-"): value for key, value in keys.items()}


def _template(plain, keys):
    if isinstance(keys.get("triggers"), str):
        keys["triggers"] = yaml.load(textwrap.dedent(keys["triggers"]), yaml.CBaseLoader)
    return plain | _hyphenated(keys)
