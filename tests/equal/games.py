"""The games that are compared. To add one, write a function that builds its `Repo` at a path."""

import json
import random
from functools import reduce
from operator import or_

from itlives.admin.simulation.simulated_game import write_game
from itlives.games.chess.turns import options
from itlives.games.diplomacy.bots.strategies import sensible_orders
from itlives.history.append_only import SpentPaths
from itlives.history.landings import read_landings
from itlives.history.repository import Repository
from itlives.ledger.landing import SIGNATURE, MoveFile
from support import drand_game
from support.changes import next_move
from support.chess import ChessGame, chess_move
from support.diplomacy_ledger import DIVIDE, ISLAND, MERGE, Table
from support.frozen import FROZEN, commits, import_history
from support.game import Game, proposal
from support.keys import Key, registering
from support.manual import RECIPES
from support.repo import PROJECT, Repo, itlives, run

# A letter, a digit, a mark, a format character and an emoji that are new in Unicode 15, and an
# ideograph that is new in 15.1. Python 3.11 knows none of them, and 3.12 does not know the last.
NEW = "\U00011f04\U00011f50\u0ece\U00013439\U0001fae8\U0002ebf0"
# The Turkish I's, a sharp s, a final sigma, and an accented e in both Unicode forms.
CASED = "I\u0130\u0131i \u1e9e\xdf O\u03a3 \xe9e\u0301"


def cloned(source, path):
    run("git", "clone", "-q", source, path)
    return Repo(path)


def exhibition(path):
    return cloned(PROJECT, path)


def simulated(path):
    itlives("simulate", path, "--moves", "1000", "--seed", "1")
    return Repo(path)


def rumble(path):
    itlives("simulate", path, "--moves", "300", "--seed", "1", "--game", "rumble", "--players", "5")
    return Repo(path)


def sourcery(path):
    itlives("simulate", path, "--moves", 300, "--seed", 1, "--game", "sourcery", "--players", 4)
    return Repo(path)


def mafia(path):
    """Every replay checks the Scribe's work, so a difference would make a game void."""
    itlives("simulate", path, "--moves", 300, "--seed", 1, "--game", "mafia", "--players", 9)
    return Repo(path)


def chess(path):
    """Games with cards and stakes, whose ratings need the same arithmetic everywhere."""
    rng, game = random.Random(1), ChessGame()
    for black in ("bob", "carol", "bob", "carol"):
        game.begin("cards: yes\nstake: 5", black=black)
        while not game.board.result and len(game.board.turns) < 40:
            hand = game.board.cards.hands[game.board.position.side]
            choices = options(game.board, rng.choice([*hand, None, None])) or options(game.board)
            turn = rng.choice(choices).turns[-1]
            game.play(game.turn(turn.san, f"card: {turn.card}" if turn.card else ""))
        game.send(chess_move(black, "resign"))
    return _committed(game, path)


def diplomacy(path):
    """Bots play on a map that the manual's recipes redraw. The pages draw it with arithmetic."""
    chance, table = random.Random(1).random, Table().begin()
    for heading in (DIVIDE, MERGE, ISLAND):
        table.use_recipe(heading)
        game, year = table.subgame, table.subgame.year
        while game.year == year:
            orders = {}
            for power in map(game.power_of, table.awaited):
                plan = sensible_orders(
                    game.position, game.stage, power, "fall" in table.phase, chance
                )
                orders[power] = ", ".join(map(str, plan))
            table.turn(**orders)
    return _committed(table.game, path)


def changed(path):
    """A game with random Changes, and Moves that use them."""
    rng, game = random.Random(1), Game()
    for _ in range(400):
        game.send(next_move(rng, game))
    return _committed(game, path)


def awkward(path):
    """A game with awkward characters in paths, in text, and in refusals and notices."""
    game = Game()
    game.start()
    game.join("alice", "bob", "IVAN")
    game.change(RECIPES["A Move with a Roll"])
    for number, text in enumerate([CASED, *NEW]):
        word = f"A\u03a3{text}a"
        moves = [
            {"move": "loot", "say": word},
            {"move": "name-creature", "name": word},
            {"move": word},
            {"move": "loot", word: "1"},
            {"move": "loot", "only-if": f"has('{word}') > 0"},
            {"move": "loot", "only-if": f"gold '{word}'"},
            {"move": "loot", "only-if": f"gold > {text}"},
            {"move": "sell", "part": "wheel", "price": text},
            {"move": "attack", "target": text},
        ]
        moves = json.dumps([{"player": "alice"} | move for move in moves], ensure_ascii=False)
        game.land(
            {
                f"moves/{text}/{text}2.yml": moves,
                f"moves/{text}/{text}10.YML": f"player: bob\nmove: loot\nsay: {{{text}:[1}}\n",
            }
        )
        edits = [
            {"add template": f"Limb {number}", "type": "arm", "text": word},
            {"add weather": f"Mist {number}", "title": word},
            {"add move": f"hex {number}", "title": word, "told": word},
        ]
        game.change("\n".join(f"- {json.dumps(edit, ensure_ascii=False)}" for edit in edits))
        game.play(f"player: ivan\nmove: {word}")
        game.send(proposal(f"- add template: {word}"))
        game.new_day(weather=())
    repo = _committed(game, path)
    strays = {f"moves/README.{text}": "" for text in (CASED, *NEW)}
    # A surrogate stands for a byte that is not UTF-8.
    repo.commit(strays | {"moves/\udcff\udce9.yml": "player: bob\nmove: loot\n"})
    return repo


def signed(path):
    """A game with drand's dice, and Moves signed with each type of key."""
    write_game(path, drand_game.files(200))
    repo = Repo(path)
    ledger = repo.ledger().id
    for kind in ("ed25519", "rsa", "ecdsa"):
        key = Key(path.with_name(f"{path.name}-{kind}"), "-t", kind)
        text = f"{registering(kind, key)}---\nplayer: {kind}\nmove: join\nsay: {CASED}"
        files = key.signed(f"moves/{kind}{CASED}.yml", text, ledger=ledger)
        repo.commit(files | key.signed(f"moves/{kind}-copy.yml", text, ledger="another"))
    codes = [entry.code for entry in repo.ledger().entries[-12:]]
    assert codes == ["bad-signature", None, None, "already-joined"] * 3, codes
    return repo


def seven_games(path):
    """A frozen game of edition 2, with every game and one that its players add."""
    stored = import_history(FROZEN / "edition-2/seven-games.history", path.with_suffix(".git"))
    return stored.clone(path)


def frozen_landings():
    """Return the landings of each frozen game of edition 2, as `replaying.py` takes them."""
    return {
        str(history.relative_to(FROZEN).with_suffix("")): [
            (f"{number:040x}", time, {path: content.hex() for path, content in files.items()})
            for number, (time, files) in enumerate(commits(history), 1)
        ]
        for history in sorted((FROZEN / "edition-2").rglob("*.history"))
    }


def landings_of(repo):
    """Return a repository's landings, as `replaying.py` takes them."""
    signatures = {}

    def read(path, content, signature=None):
        signatures[path] = {path + SIGNATURE: signature.hex()} if signature else {}
        return MoveFile(path, "", (), content=content)

    def contents(file):
        return {file.path: file.content.hex()} | signatures.get(file.path, {})

    repository = Repository(repo.path)
    batches = read_landings(repository, repository.resolve(None), None, SpentPaths(), read)
    return [
        (it.commit, it.time, reduce(or_, map(contents, it.files), {}))
        for batch in batches
        for it in batch
    ]


def _committed(game, path):
    """Write an in-memory game to a repository, with one commit for each landing."""
    repo = Repo.empty(path)
    for files in game.landed:
        repo.commit(files)
    return repo


GAMES = {
    make.__name__: make
    for make in (
        *(exhibition, simulated, rumble, sourcery, mafia, chess, diplomacy),
        *(changed, awkward, signed, seven_games),
    )
}
