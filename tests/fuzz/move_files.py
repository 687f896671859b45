"""Fuzz target: any bytes as a Move file, through the reader, the replay and the output."""

import re
from functools import cache
from unittest.mock import patch

from fuzz import material
from fuzz.checked_game import CheckedGame
from itlives.games import editions
from itlives.ledger.crypto.drand import QUICKNET
from itlives.ledger.errors import CommandError
from itlives.ledger.files import simple_files
from itlives.ledger.files.move_file import read_move_file
from itlives.ledger.judging import model_of
from support.repo import PROJECT

BLIND, DEEPEST = 0.4, "played"
PENDING = "{player: bob, move: propose, title: t, text: t, edits: {retire move: wire}}"
VALUES = [*material.NUMBERS, "mary", "bob", "c1", "p1", "p19", "wheel", "test", "yes", "2027-01-05"]
VALUES += ["[]", "{}", "[bob, bob]", "{gold: 1}", "gold > 1", "open", "brute", "5eed" * 16]
VALUES += ["all", "none", "drand", "5eed" * 24, f"{{1: {'5eed' * 24}}}"]
VALUES += ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDeaNJ8I45OWJCqRTYJk58jeBJXxDXK/Q063YPVJSzsd"]
DRAND_GAME = f"""\
- {{player: mary, move: found, title: t, edition: 1, replaces: test, dice: drand}}
- {{player: mary, move: new-day}}
- player: mary
  move: roll
  covers: all
  beacons:
    1: {"5eed" * 24}
- {{player: mary, move: recast, covers: all, reason: r, entropy: {"5eed" * 16}}}
"""


@cache
def keys_by_move():
    """Return the keys that each Move takes, by its name."""
    game = CheckedGame().ledger.games["it-lives"]
    move_types = (editions.newest().moves | game.move_types()).values()
    return {
        move_type.name: list(model_of(game, move_type).known_keys()) for move_type in move_types
    }


def seeds():
    exhibition = sorted((PROJECT / "moves").rglob("*.yml"))
    texts = [*material.examples(), *(path.read_text(encoding="utf-8") for path in exhibition)]
    texts += [f"player: mary\nmove: {name}\n" for name in keys_by_move()]
    texts += ["player: mary\nmove: found\ntitle: t\nedition: 1\nreplaces: test\n", DRAND_GAME]
    chain = f"{{hash: {QUICKNET.hash}, key: {QUICKNET.key}, genesis: 1, period: 3}}"
    texts += [DRAND_GAME.replace("dice: drand", f"dice: drand, chain: {chain}")]
    # Mary is the Shelley, so she may send any Move.
    texts = sorted({re.sub(r"player: [\w-]+", "player: mary", text) for text in texts})
    return [text.encode() for text in texts] + [texts[-1].encode("utf-16")]


def words():
    keys = {f"\n{key}: " for keys in keys_by_move().values() for key in keys}
    return [*material.SIGNS, *material.vocabulary(), *VALUES, *keys_by_move(), *sorted(keys)]


def mutate(data, rng):
    def value():
        return rng.choice(rng.choice([VALUES, VALUES, material.vocabulary(), material.SIGNS]))

    name, keys = rng.choice(list(keys_by_move().items()))
    lines, choice = data.split(b"\n"), rng.random()
    place = rng.randrange(len(lines))
    if choice < 0.04:
        return material.stretched(data, rng)
    if choice < 0.3:
        own = [f"{key}: {value()}\n" for key in keys[5:] if rng.random() < 2 / len(keys[4:])]
        move = f"player: mary\nmove: {name}\n{''.join(own)}".encode()
        return rng.choice([move, data + b"\n---\n" + move])
    if choice < 0.5:
        lines.insert(place, f"{rng.choice(keys)}: {value()}".encode())
    elif choice < 0.9:
        written = rng.choice(["{}", '"{}"', "{}{}", "[{}, {}]", "{{{}: {}}}", "\u201c{}\u201d"])
        key = lines[place].partition(b":")[0]
        lines[place] = key + b": " + written.format(value(), value()).encode()
    else:
        del lines[place]
    return b"\n".join(lines)


def run(data):
    if simple_files.read(data):
        quick = read_move_file("", data).drafts
        with patch.object(simple_files, "read", lambda _: None):
            for edition in editions.known().values():
                for read in (edition.read, edition.read_unlanded):
                    assert read("", data).drafts == quick, "Every reader agrees with the quick one."
    game = CheckedGame()
    if b"c1" in data:
        game.send(PENDING)
    try:
        entries = game.send(data)
    except CommandError as error:
        assert "Upgrade itlives" in str(error)
        return "newer-edition"
    game.render_pages(data, one_in=500)
    return entries[-1].code or entries[-1].status
