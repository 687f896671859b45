"""Random Moves for a game of edition 2 whose players keep adding games and changing rules."""

from fuzz.random_articles import KINDS, NEW_GAME, RandomArticles
from fuzz.random_formulas import RandomFormulas
from itlives.rules.names import Absent
from itlives.rules.rulebook import vocabulary

LOGINS = ["alice", "bob", "carol", "mary", "alice", "bob", "hand", "t1"]
LEFT_OUT = ("rumble", "sourcery")
NEWEST = "newest"
"""In a script it stands for the latest Change, so that dropping a proposal renumbers nothing."""


def games_of(ledger):
    return {name: game for name, game in ledger.games.items() if name not in LEFT_OUT}


def random_moves(rng, ledger, focus):
    """Return a few Moves as mappings. Most are for the game `focus`, which is added if need be."""
    games = games_of(ledger)
    if focus not in games:
        return _enacting(rng, "ledger", edits=[_new_game(rng, ledger, focus)])
    name = focus if rng.random() < 0.85 else rng.choice(list(games))
    game, chance, shelley = games[name], rng.random(), {"player": "mary", "game": name}
    state, pending = game.state, [change.id for change in ledger.slab.pending()]
    if game.is_closed and chance < 0.5:
        closing = [it.id for it in ledger.slab.values() if it.status == "applied"][-1]
        return _enacting(rng, None, repeals=closing)
    if chance < 0.12:
        kinds = rng.choices(KINDS, k=rng.choice([1, 2, 4, 8]))
        return _enacting(rng, name, edits=RandomArticles(rng, game).write(kinds))
    if chance < 0.14 and ledger.slab:
        return _enacting(rng, None, repeals=rng.choice(list(ledger.slab)[-3:]))
    if chance < 0.143:
        return _enacting(rng, "ledger", edits=[{"retire game": name}])
    if chance < 0.16:
        is_marking = not state.rulebook.marks or rng.random() < 0.4
        label = rng.choice(state.rulebook.labels() if is_marking else state.rulebook.marks)
        return [shelley | {"move": "mark" if is_marking else "unmark", "rule": " ".join(label)}]
    if chance < 0.23:
        return [{"player": "mary", "move": "new-day"}]
    if chance < 0.36:
        return [shelley | {"move": "decree", "reason": "r", **_decree(rng, state)}]
    if chance < 0.365:
        return [shelley | {"move": "offer-prize", "shillings": str(ledger.accounts.treasury)}]
    if chance < 0.41 and pending:
        keys = {"move": rng.choice(["vote", "vote", "apply", "delete"]), "game": "ledger"}
        if keys["move"] == "vote":
            keys |= {"player": rng.choice(LOGINS), "vote": rng.choice(["for", "for", "against"])}
        return [shelley | keys | {"change": rng.choice(pending)}]
    if chance < 0.6 and state.world.offers:
        id_, offer = rng.choice(list(state.world.offers.items()))
        move = rng.choice(["accept-offer"] * 4 + ["decline-offer"])
        return [{"player": offer.target, "game": name, "move": move, "offer": id_}]
    if name == "it-lives" and rng.random() < (0.02 if state.round else 0.4):
        start = {"move": "start-round", "win": "gold >= 500"}
        return [shelley | ({"move": "end-round", "winners": "alice"} if state.round else start)]
    return _game_move(rng, ledger, game)


def _enacting(rng, game, **keys):
    proposal = {"player": rng.choice(LOGINS), "move": "propose", "title": "T", "text": "Words."}
    proposal |= {key: value for key, value in {"game": game, **keys}.items() if value}
    applying = {"player": "mary", "move": "apply", "change": NEWEST}
    return [proposal, applying] if rng.random() < 0.85 else [proposal]


def _new_game(rng, ledger, name):
    author = RandomArticles(rng, ledger.edition.new_added_game(name, ledger.accounts))
    about = author.about()
    joining = [{"add move": "join"}] if "players" in about or rng.random() < 0.4 else []
    author.keep([{"add rule": "game", **about}, *joining])
    author.edits = list(joining)  # The rule "game" is written as the keys of "add game".
    author.keep([{"add move": "stake", "cost": {"shillings": "9", "points": "0"}}])
    return {"add game": name, **about, "articles": author.write(NEW_GAME, only_adds=True)}


def _decree(rng, state):
    target = rng.choice([None, *LOGINS])
    names = state.compiled.cost_analysis.names
    names = names if target else vocabulary.without_player(names)
    author = RandomFormulas(rng, state.rulebook)
    if target and rng.random() < 0.2:
        numbers = [*state.rulebook.attributes, "points", "treasury"]
        return {"target": target, rng.choice(["set", "gain"]): {rng.choice(numbers): "7"}}
    named = dict.fromkeys(["alice", "bob"], vocabulary.PLAYER)
    named |= dict.fromkeys(list(state.world.things)[:2], vocabulary.THING)
    return ({"target": target} if target else {}) | {"effects": author.effects(names.adding(named))}


def _game_move(rng, ledger, game):
    state, rulebook = game.state, game.state.rulebook
    names = [name for name in rulebook.moves if not rulebook.is_built_in("move", name)]
    standard = game.standard_rulebook.written["move"]
    new = [name for name in names if rulebook.written["move"][name] != standard.get(name)]
    if not names:
        return []
    phase = state.world.phase
    now = [name for name in new if phase in rulebook.phases_of.get(name, [phase])]
    new = now if now and rng.random() < 0.9 else new
    name = rng.choice(new if new and rng.random() < 0.75 else names)
    rule, login = rulebook.moves[name], rng.choice(LOGINS)
    if rule.by == "shelley":
        login = "mary"
    elif state.world.active and rng.random() < 0.7:
        login = state.world.active
    elif login not in state.logins() and "join" in names and rng.random() < 0.8:
        name, rule = "join", rulebook.moves["join"]
    move = {"player": login, "game": game.name, "move": name}
    for key_name, key in rule.keys.items():
        values = _key_values(ledger, state, key, move)
        if values and not (key.optional and rng.random() < 0.4):
            move[key_name] = rng.choice(values)
    return [move]


def _key_values(ledger, state, key, move):
    if key.is_chosen:
        roles = {name: value for name, value in move.items() if value in LOGINS}
        try:
            members = state.scope_of(move["player"], roles).group(key.from_ or (f"{key.is_}s",))
        except Absent:
            members = []
        return [str(getattr(it, "id", it)) for it in members or state.world.things]
    return {
        "player": [it for it in state.logins() if it != move["player"] or key.self_],
        "account": LOGINS,
        "number": ["0", "1", "2", "7", "10", str(key.min), str(key.max)],
        "change": [change.id for change in ledger.slab.pending()],
        "template": key.among or vocabulary.template_kind(state.rulebook).words,
        "choice": key.among,
    }.get(key.is_, ["Agnes", "alice", "t1", "hand bob", "7", "{x} <b>"])
