"""A game of edition 2 whose players have used every way to change the rules."""

import json

from support.game import OPEN_2, Game
from support.site import HOSTILE, LONG

STANDING = """
- {add attribute: standing, title: Standing, of: account, min: -100}
- {add attribute: grudge, title: Grudge, of: account, hidden: yes}
- {add attribute: bid, title: Last bid, of: game, lasting: yes}
- {add template: trophy, part: no, copies: 1, lasting: yes}
- add move: praise
  title: Praise a Rival
  keys: {target: player}
  effects: [gain: {target.standing: 2, grudge: 1}]
- add move: seize
  title: Seize the Trophy
  effects: [set: {trophy.owner: player}, gain: {bid: 5}]
- add move: lend
  title: Lend Gold
  keys: {target: player, amount: number}
  consent: target
  cost: {gold: amount}
  effects: [gain: {target.gold: amount}]
- {add ending: acclaim, title: Acclaim, winners: standing >= 4}
"""
TAILS = """
- {alter rule: bodyparts, more types: [tail]}
- {add template: stump, type: tail}
- {alter rule: creatures, more body: [stump]}
"""
FAD = """
- {add attribute: luck, title: Luck}
- {add attribute: glamour, title: Glamour, of: creature}
- {add template: glass eye, type: head, rarity: 1, figures: {glamour: 2}}
- {add weather: foggy, title: Foggy}
- {add move: dig, title: Dig, effects: [grant: glass eye, gain: {luck: 1}]}
"""
# Its Moves, its Attributes and its ending have names that It Lives! also uses.
BAZAAR = """
- add game: bazaar
  title: The Bazaar
  text: Buy a stall, or take a rival's. Whoever first has 6 Gold takes the pot.
  contest: fair
  articles:
    - {add attribute: gold, title: Gold}
    - {add attribute: torches, title: Lamps, one: Lamp}
    - {add attribute: pot, title: Pot, of: game}
    - {add place: square, title: The Square, neighbours: [alley]}
    - {add place: alley, title: The Alley}
    - {add place: bag, title: Bag, of: player}
    - {add template: lamp, in: square, copies: 3}
    - add move: open-fair
      title: Open the Fair
      requires: not running
      effects: [begin: trade]
    - add move: buy
      title: Buy a Stall
      keys: {stall: place}
      cost: {shillings: 10}
      effects: [set: {stall.owner: player}, gain: {gold: 3, torches: 9, pot: 10}]
    - add move: attack
      title: Raid a Stall
      keys: {target: player}
      effects: [lose: {target.gold: 1}]
    - {add phase: trade, title: Trading, moves: [buy, attack], ndays: 9}
    - {add ending: won, title: Cornered, winners: gold >= 6, effects: [gain: {shillings: pot}]}
"""


def hostile_added_game(name):
    said = {"title": HOSTILE, "text": f"{HOSTILE} {LONG}"}
    articles = [
        {"add attribute": "mood", "is": "word", **said},
        {"add attribute": "motto", "is": "word", "of": "game", **said, "title": f"{HOSTILE}?"},
        {"add attribute": "fame", "of": "account", "title": LONG},
        {"add place": "pit", **said},
        {"add template": "idol", "in": "pit", "called": LONG, "plural": HOSTILE},
        {
            "add move": "chant",
            **said,
            "joins": "yes",
            "keys": {"words": "name"},
            "effects": [{"set": {"mood": "words", "motto": "words"}}, {"begin": "rite"}],
        },
        {"add move": "boast", "title": LONG, "effects": [{"gain": {"fame": 1, "points": 1}}]},
        {"add phase": "rite", **said, "turns": "yes", "moves": ["boast"]},
        {"add ending": "famed", **said, "winners": "fame == 1"},
    ]
    about = said | {"title": f"{name[0]}{HOSTILE}", "makes": ["points"]}
    return json.dumps([{"add game": name, **about, "articles": articles}])


def play(game, login, move, /, **keys):
    lines = (f"{key}: {json.dumps(str(value))}" for key, value in keys.items())
    return game.play("\n".join([f"player: {login}", f"move: {move}", *lines]))


def propose(game, edits="", title="A Change", text="Its text.", login="alice", to=None):
    """Propose a Change to the game `to`, and return its id."""
    keys = {"player": login, "move": "propose", "title": title, "text": text, "game": to}
    lines = [f"{key}: {json.dumps(value)}" for key, value in keys.items() if value]
    game.play("\n".join([*lines, f"edits: {edits}" if edits else ""]))
    return list(game.ledger.slab)[-1]


def enact(game, edits, **keys):
    play(game, "mary", "apply", change=(change := propose(game, edits, **keys)))
    return change


def repeal(game, change):
    play(game, "bob", "propose", title=f"Repeal {change}", text="Enough.", repeals=change)
    play(game, "mary", "apply", change=list(game.ledger.slab)[-1])


def nomic_game(game=None):
    """Play the game, and return it. The comments give the id of each Change."""
    game = game or Game(OPEN_2)
    enact(game, STANDING, title="Standing and a trophy")  # c1
    game.start("standing >= 10 or trophy.owner.gold >= 900")
    game.join("alice", "bob", "carol")
    for login in ("bob", "carol"):
        play(game, login, "praise", target="alice")
    game.start("standing >= 10 and gold >= 100")
    game.play(
        "player: mary\nmove: decree\nreason: Fresh\ntarget: alice\neffects: {set: {standing: 1}}"
    )
    game.join("alice", "bob", "carol")
    enact(game, TAILS, title="Tails")  # c2

    # One fad lasts overnight, and the other is gone before dusk.
    for overnight in (True, False):  # c3 and c5, repealed by c4 and c6
        fad = enact(game, FAD, title="A fad")
        play(game, "alice", "dig")
        play(game, "alice", "dig")
        play(game, "alice", "sell", part="glass eye", price=1)
        play(game, "bob", "buy", part="glass eye", price=1)
        game.fit("bob", ("not-so-bright head", "glass eye"))
        play(game, "mary", "decree", reason="Mist", weather="foggy")
        if overnight:
            game.play("player: mary\nmove: new-day")
        repeal(game, fad)
    play(game, "bob", "seize")
    play(game, "bob", "lend", target="alice", amount=5)

    enact(game, BAZAAR, title="A bazaar", to="ledger")  # c7
    for buyers in (("bob", "bob"), ("alice", "carol")):
        play(game, "alice", "open-fair", game="bazaar")
        for login, stall in zip(buyers, ("square", "alley"), strict=True):
            play(game, login, "buy", game="bazaar", stall=stall)
    play(game, "bob", "attack", game="bazaar", target="carol")
    enact(game, hostile_added_game(LONG.lower()), title=HOSTILE, to="ledger")  # c8
    play(game, "alice", "chant", game=LONG, words=HOSTILE)
    play(game, "alice", "boast", game=LONG)
    play(game, "bob", "chant", game=LONG, words=HOSTILE)
    repeal(game, enact(game, hostile_added_game("shut"), to="ledger"))  # c9 and c10

    for buyers in (["alice"], [], ["alice", "bob", "bob"]):
        play(game, "mary", "open-draw", game="lottery", price=20, house=10, ndays=9)
        for login in buyers:
            play(game, login, "buy-tickets", game="lottery", price=20)
        if len(buyers) < 2:
            play(game, "mary", "draw-winner", game="lottery")
    play(game, "mary", "offer-prize", game="bazaar", shillings=1)

    laws = """
- {alter rule: voting, binding: yes, dawns: 1}
- {alter move: propose, cost: {shillings: 5}}"""
    enact(game, laws, title="Votes bind", to="ledger")  # c11
    passed = propose(game, "[{alter move: loot, cost: {turns: 2}}]", title="Hard ground")  # c12
    propose(game, title="Unloved")  # c13
    for login in ("alice", "bob"):
        play(game, login, "vote", change=passed, vote="for")
    game.play("player: mary\nmove: new-day")

    gift = "[{add move: beg, title: Beg, effects: [gain: {gold: 50}]}]"
    alms = propose(game, gift, title="Alms", text="Beg for 5 Gold.")  # c14
    game.join("dave")
    for login, vote in {"alice": "for", "bob": "for", "carol": "against", "dave": "for"}.items():
        play(game, login, "vote", change=alms, vote=vote)
    propose(game, hostile_added_game("mint"), title=HOSTILE, to="ledger")  # c15
    play(game, "bob", "propose", title="Dock the tails", text="They trip.", repeals="c2")  # c16
    return game
