"""The costliest requests that we can think of, for each game.

Each case takes a size, and gives a game and the Moves of one request to it.
"""

import yaml

from itlives.games.rumble import sheets
from support.added_games import new_game
from support.game import FOUND, OPEN_2, Game, proposal
from support.rumble import RumbleDriver
from support.tournament import Tournament

CASES = {}
PLAYERS = ["alice", *(f"player-{n}" for n in range(9))]
ESCAPED = "&" * 2_000
"""The longest text allowed, made of a character that takes five bytes in HTML."""
FRACTIONS = "+".join(f"gold/{999_999_999 - 2 * n}" for n in range(32))


def case(name, most=1_000, folder="moves/request"):
    return lambda make: CASES.setdefault(name, (make, most, folder))[0]


def move(name, player="alice", /, **keys):
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return yaml.safe_dump({"player": player, "move": name, **keys}, sort_keys=False, width=9_999)


def ten_players(edits=None, found=None, players=PLAYERS, win="gold < 0"):
    game = Game(found) if found else Game()
    if edits:
        game.change(edits)
    game.start(win)
    game.join(*players)
    return game


def looped(effect, count):
    """Add a free Move `x` that repeats the effect in two loops, so that each runs 36 times."""
    inner = f"{{each: b, in: creature, do: [{', '.join([effect] * count)}]}}"
    return f"- {{add move: x, effects: {{each: a, in: creature, do: {inner}}}}}"


def formula(number, sign="+"):
    """Return a formula of nearly 500 characters, a different one for each number."""
    return f"{number}" + f"{sign}1" * 240


@case("It Lives!: small Moves")
def _(n):
    return ten_players(), [move("name-creature", name=f"Monster {k}") for k in range(n)]


@case("It Lives!: the longest `say`")
def _(n):
    return ten_players(), [move("name-creature", name="x", say=ESCAPED)] * n


@case("It Lives!: long guards")
def _(n):
    guards = (f"{formula(k, '/')}>=0" for k in range(n))
    return ten_players(), [move("name-creature", name="x", only_if=guard) for guard in guards]


@case("It Lives!: free Attacks")
def _(n):
    edits = "- {add move: x, keys: {target: player}, effects: [{attack: target}, MEND]}"
    mend = "{each: p, in: creature, do: {mend: p}}, {each: p, in: target.creature, do: {mend: p}}"
    return ten_players(edits.replace("MEND", mend)), [move("x", target="player-1")] * n


@case("It Lives!: a free Move that copies each spare")
def _(n):
    game = ten_players("- {add move: x, effects: {each: part, in: spares, do: {copy: part}}}")
    game.decree("alice", "grant: wheel")
    return game, [move("x")] * n


@case("It Lives!: a free Move of many gains")
def _(n):
    return ten_players(looped("gain: {gold: 1}", 10)), [move("x")] * n


@case("It Lives!: a free Move of many dice")
def _(n):
    return ten_players(looped("roll: 10", 10)), [move("x")] * n


@case("It Lives!: a free Move of many empty effects")
def _(n):
    return ten_players(looped("gain: {gold: 0}", 60)), [move("x")] * n


@case("It Lives!: a free Move of long fractions")
def _(n):
    return ten_players(looped(f"{{if: {FRACTIONS} < 0, then: {{tell: x}}}}", 1)), [move("x")] * n


@case("It Lives!: a free Move of figures with bonuses")
def _(n):
    bonuses = "".join(f"- {{add rule: r{k}, bonus: {{muscle: gold}}}}\n" for k in range(40))
    return ten_players(bonuses + looped("{if: speed < 0, then: {tell: x}}", 2)), [move("x")] * n


@case("It Lives!: a free Move that tells much")
def _(n):
    return ten_players(f'- {{add move: x, effects: {{tell: "{ESCAPED}"}}}}'), [move("x")] * n


@case("It Lives!: long words on every player's page")
def _(n):
    edits = "- {add move: x, effects: {each: p, in: players, do: {gain: {p.gold: 1}}}}"
    return ten_players(edits), [move("x", say=ESCAPED)] * n


@case("It Lives!: listings at different prices")
def _(n):
    game = ten_players("- {add move: x, effects: {grant: wheel}}")
    pairs = ((move("x"), move("sell", part="wheel", price=k)) for k in range(n))
    return game, [each for pair in pairs for each in pair]


@case("It Lives!: costly Moves behind a rare find")
def _(n):
    game = ten_players(looped("gain: {gold: 1}", 3), FOUND)
    return game, [move("loot"), *[move("x", only_if="spares > 0")] * n]


@case("It Lives!: refused Moves behind dice")
def _(n):
    refused = move("attack", target="player-1", only_if="gold < 0")
    return ten_players(found=FOUND), [move("loot"), *[refused] * n]


@case("The Slab: long formulas")
def _(n):
    moves = (f"- {{add move: m{k}, effects: {{gain: {{gold: {formula(k)}}}}}}}\n" for k in range(n))
    moves = list(moves)
    return ten_players(), [proposal("".join(moves[k : k + 50])) for k in range(0, n, 50)]


@case("The Slab: many effects", 500)
def _(n):
    effects = ", ".join(["tell: a"] * n)
    return ten_players(), [proposal(f"- {{add move: m, effects: [{effects}]}}")] * 10


@case("The Slab: many edits", 50)
def _(n):
    edits = "".join(f"- {{alter move: buy, text: Buy {k}.}}\n" for k in range(n))
    return ten_players(), [proposal(edits)] * 10


@case("The Slab: prose")
def _(n):
    return ten_players(), [move("propose", title=ESCAPED, text=ESCAPED)] * n


@case("The ledger: blank lines in a file that is not ASCII", 130)
def _(n):
    padded = [move("name-creature", name="x") + "# \u00e9" + "\n" * 1_000] * n
    return ten_players(), padded


@case("The ledger: passed-over Moves under the longest paths", folder="moves/" + "\u00e9" * 92)
def _(n):
    return ten_players(), [move("loot"), *[move("loot", only_if="gold < 0")] * (n - 1)]


@case("The ledger: the Shelley's new Ndays")
def _(n):
    return ten_players(), [move("new-day", "mary")] * n


@case("The ledger: the Shelley's new Rounds")
def _(n):
    pair = [move("end-round", "mary"), move("start-round", "mary", win="gold < 0")]
    return ten_players(), pair * n


@case("The ledger: the Shelley seats bots", 200)
def _(n):
    return ten_players(), [move("seat", "mary", strategy=["stitcher"] * n)]


@case("The ledger: the Shelley applies a Change of many Moves", 50)
def _(n):
    game = ten_players()
    edit = "- {{add move: m{}, keys: {{target: player}}, effects: {{attack: target}}}}\n"
    game.play(proposal("".join(map(edit.format, range(n)))))
    return game, [move("apply", "mary", change="c1")]


@case("Added game: the Shelley applies one with many Moves", 49)
def _(n):
    game = ten_players(found=OPEN_2)
    edit = "- {{add move: m{}, keys: {{target: player}}, effects: {{gain: {{target.fame: 1}}}}}}\n"
    game.play(new_game("- {add attribute: fame}\n" + "".join(map(edit.format, range(n)))))
    return game, [move("apply", "mary", change="c1")]


@case("Added game: Moves that go through many things")
def _(n):
    game = ten_players(found=OPEN_2)
    articles = """
        - {add template: coin, copies: 900}
        - {add attribute: wear, of: coin}
        - {add move: rub, effects: {each: it, in: coins, do: {gain: {it.wear: 1}}}}
    """
    game.play(new_game(articles))
    game.play(move("apply", "mary", change="c1"))
    return game, [move("rub", game="toy")] * n


@case("The ledger: the Shelley marks and unmarks")
def _(n):
    return ten_players(), [move(name, "mary", rule="buy") for name in ("mark", "unmark")] * n


@case("Lottery: tickets with a guard")
def _(n):
    game = ten_players()
    game.play(move("open-draw", "mary", game="lottery", price=1))
    game.decree("alice", "set: {shillings: 100000}")
    return game, [move("buy-tickets", game="lottery", price=1, only_if="tickets >= 0")] * n


@case("Rumble: Powers with long formulas", 18)
def _(n):
    driver = RumbleDriver(ten_players()).open("alice", "bob")
    forms = (
        {
            "clauses": {
                "on": "round",
                "effects": [{"gain": {"defense": formula(100 * power + k)}} for k in range(n)],
            }
        }
        for power in range(3)
    )
    return driver.game, [
        move("create-power", game="rumble", name=f"Power {k}", text=ESCAPED, form=form)
        for k, form in enumerate(forms)
    ]


@case("Rumble: opening and abandoning Matches")
def _(n):
    opening = move("open-match", "mary", game="rumble")
    return ten_players(), [opening, move("abandon-match", "mary", game="rumble", reason="x")] * n


def _reveal(n, effects):
    """The first reveal of a Match in which n Powers have those effects."""
    logins = [f"hero-{k}" for k in range(14)]
    driver = RumbleDriver(ten_players()).open(*logins, lots=10)
    form = yaml.safe_dump({"clauses": {"on": "round", "effects": effects}}, sort_keys=False)
    for k in range(n):
        driver.create(logins[k // 3], f"Power {k}", form)
    driver.begin()
    while driver.rumble.match.stage == "auction":
        boxes = sheets.order_sheet(driver.rumble, driver.rumble.match, "hero-0").boxes
        driver.close(**{"hero-0": {box.name: 0 for box in boxes}})
    for login in logins:
        driver.order(login, {})
    driver.game.play(driver.freeze_move())
    return driver.game, [driver.reveal_move()]


@case("Rumble: a reveal with Powers of many dice", 40)
def _(n):
    return _reveal(n, [{"cast": "6", "as": f"d{k}x"} for k in range(180)])


@case("Rumble: a reveal with Powers of many effects", 40)
def _(n):
    gains = [{"gain": {"defense": 1}} for _ in range(150)]
    return _reveal(n, {"each": "foe2", "in": "opponents", "do": gains})


@case("Sourcery: entering and leaving")
def _(n):
    game = Tournament(ten_players()).game
    enter = move("enter-tournament", game="sourcery", deck="ember")
    return game, [enter, move("leave-tournament", game="sourcery")] * n


@case("Sourcery: pieces with long formulas", 50)
def _(n):
    def piece(k):
        effects = [{"gain": {"mana": formula(3 * k + each)}} for each in range(3)]
        trigger = {"t": {"on": "button", "effects": effects}}
        keys = {"kind": "artifact", "cost": "free", "defense": 1, "triggers": trigger}
        return {"add piece": f"thing {k}", **keys}

    edits = [piece(k) for k in range(n)]
    return ten_players(), [move("propose", game="sourcery", title="T", text="T", edits=edits)]


@case("Sourcery: a turn that reaches the limit on chains", 3)
def _(n):
    game = ten_players()
    triggers = {
        f"t{k}": {"on": "turn-start", "effects": [{verb: {"mana": 1}} for verb in verbs]}
        for k, verbs in enumerate([["gain", "lose"] * 18] * 4)
    }
    edit = {"add piece": "pump", "kind": "generator", "cost": "free", "defense": 9}
    edits = [edit | {"triggers": triggers}]
    game.play(move("propose", game="sourcery", title="T", text="T", edits=edits))
    game.play(move("apply", "mary", change="c1"))
    hall = Tournament(game)
    for login in PLAYERS[:4]:
        hall.play(login, "enter-tournament", deck="own", cards=["40 pump"])
    for rival in PLAYERS[1 : n + 1]:
        duel = hall.agree("alice", rival)
        for squares in ("abc", "def", "gh"):
            hall.pass_turn("alice", duel=duel)
            hall.play(rival, "begin-turn", place=[f"pump on {x}8" for x in squares])
            hall.play(rival, "end-turn")
    turns = ((name, duel) for duel in range(1, n + 1) for name in ("begin-turn", "end-turn"))
    return game, [move(name, game="sourcery", duel=duel) for name, duel in turns]
