"""Random Changes to the manual's card game, which is then played with an honest Scribe.

Whatever the rules are, the Scribe's Moves must play, the public world must be the open part of the
true one, each player must see their own secrets as they are, and the final check must agree.
To run some seeds, use `python -m fuzz.secret_games FIRST LAST`.
"""

import json
import random
import sys
from collections import Counter
from contextlib import suppress

from fuzz.random_articles import RandomArticles
from itlives.bots.seat import judge_keys
from itlives.games.base.knowledge import as_seen_by
from itlives.games.engine import state_json
from itlives.games.engine.secrets import hidden_play
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.practice_cipher import PRACTICE
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.vocabulary import THING, without_player
from support.added_games import Nomic, recipe
from support.secrets import NAMES, SecretDriver

PLAYERS = NAMES[:3]


def random_edits(rng, game):
    author = RandomArticles(rng, game)
    author.write(["attribute"] * 6 + ["place"] * 2, only_adds=True)
    for edit in list(author.edits):
        (head, name), *_ = edit.items()
        if rng.random() < 0.5:
            seen_by = rng.choice(["owner", "nobody"])
            author.keep([{head.replace("add", "alter"): name, "seen-by": seen_by}])
    for _ in range(25):
        names, once = author.names, without_player(author.names)
        effects = author.effects
        author.keep(
            rng.choice(
                [
                    [{"alter move": "lay", "more-effects": effects(names.adding({"card": THING}))}],
                    [{"alter phase": "trick", "more-closing": effects(once)}],
                    [{"alter phase": "trick", "more-opening": effects(once)}],
                    [{"add rule": f"r{_}", "on": "announcement", "effects": effects(names)}],
                ]
            )
        )
    return author.write(["rule", "rule"], only_adds=True)


def run(seed):
    """Play one game, and return how it ended."""
    rng, game = random.Random(seed), Nomic()
    game.enact(recipe("secrets.md", "A card game with hidden hands"))
    edits = random_edits(rng, game.ledger.games["tricks"])[:50]
    proposal = {"player": "bob", "game": "tricks", "move": "propose", "title": "T", "text": "T."}
    if game.send(json.dumps({**proposal, "edits": edits}))["code"]:
        return "not accepted"
    game.move("mary", "apply", change="c2")
    with sealing.using(PRACTICE):
        table = SecretDriver(game, "tricks")
        if game.send(table.text("mary", "open-table"))["code"]:
            return "not opened"
        table.scribe()
        for login in PLAYERS:
            with suppress(Refusal):
                game.send(table.with_key(login, "join"))
        for _ in range(12):
            _play_phase(rng, table)
        if contest := table.duties.contest():
            secret = contest.private_key(table.secret)
            table.play("mary", "reveal-secret", secret=secret)
    events = [event for entry in game.log for event in entry["events"]]
    reasons = [event["reason"] for event in events if event["kind"] == "contest-voided"]
    assert reasons in ([], ["its secret was revealed before the end"]), reasons
    return table.state["games"][0]["ending"]


def _play_phase(rng, table):
    for login in PLAYERS:
        contest = table.duties.contest()
        if contest and login in contest.awaited and rng.random() < 0.9:
            own = table.knowledge(login).own_secrets
            card = rng.choice([*(own.places if own else ()), "t1"])
            table.game.send(table.sealed(login, "lay", card=card))
    for _ in range(2):
        if (contest := table.duties.contest()) and not contest.next_command():
            table.dawn()
    while (contest := table.duties.contest()) and (command := contest.next_command()):
        true_state = _true_state(table, contest) if command == "announce" else None
        keys = table.next_keys()
        if true_state:
            _check_announcement(table, keys, true_state)
        entry = table.game.settle(json.dumps(keys))
        assert entry["status"] == "played", entry["reason"]
        table.game.check_resumes()
        if table.state.get("secrets", {}).get("announcements", 0) > 15:
            return


def _true_state(table, contest):
    game = table.subgame
    secrets = game.world.sealing.secrets
    phases = (*secrets.announced, secrets.closed)
    *_, played = hidden_play.play_phases(game, contest.private_key(table.secret), phases)
    return played.state


def _check_announcement(table, keys, true_state):
    """Play it on a copy with no next phase, whose opening would change the world again."""
    ledger = table.game.ledger.copy()
    outcome = json.dumps({**json.loads(keys["outcome"]), "ending": "most-tricks"})
    judge_keys(ledger, {**keys, "outcome": outcome}).plan.play(Outcome())
    truth, rulebook = state_json.world_json(true_state), true_state.rulebook
    _compare(ledger.games["tricks"], truth, lambda name, holder: name not in rulebook.secrets)
    duties = type(table.duties)(ledger.games["tricks"])
    for login in true_state.logins():
        seen = as_seen_by(ledger, "tricks", duties.open_notes(login, [table.keys[login]]))

        def can_see(name, holder, login=login):
            return rulebook.secrets.get(name, "") in ("", "owner" * (holder == login))

        _compare(seen.games["tricks"], truth, can_see)


def _compare(game, truth, can_see):
    """A calculated value may count things that are out of sight, so it can differ."""
    attributes, found = game.rulebook.attributes, state_json.world_json(game)

    def visible(values, holder=None):
        calculated = [name for name, each in attributes.items() if each.equals]
        return {k: v for k, v in values.items() if can_see(k, holder) and k not in calculated}

    def view(world):
        things = [it for it in world["things"] if can_see(it["place"], it["owner"])]
        ids = {None, *(it["id"] for it in things)}
        holders = [("", world["attributes"]), *world["players"].items(), *world["places"].items()]
        holders += sorted((it["id"], it) for it in things)
        shown = {holder: visible(values, holder) for holder, values in holders}
        for values in shown.values():  # A value that names a thing out of sight reads as empty.
            for name, value in values.items():
                if name in attributes and attributes[name].is_ == "thing" and value not in ids:
                    values[name] = None
        return shown

    assert view(found) == view(truth)
    assert all(can_see(it["place"], it["owner"]) for it in found["things"])


if __name__ == "__main__":
    first, last = map(int, sys.argv[1:])
    print(Counter(map(run, range(first, last + 1))))
