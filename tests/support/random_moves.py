"""Random Moves for property tests. Most are legal, and some are not."""

import json

WINS = ["heirlooms >= 2", "gold >= 170", "muscle + speed >= 34", "ndays >= 40 and torches == 0"]


def random_move(rng, ledger, logins):
    """Return the text of one random It Lives! Move, from the Shelley or one of `logins`."""
    state = ledger.games["it-lives"].state
    keys = _shelley_move(rng, state) if rng.random() < 0.12 or not state.round else None
    keys = keys or _player_move(rng, state, rng.choice(logins), logins)
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items())


def _shelley_move(rng, state):
    shelley = {"player": "mary"}
    if not state.round:
        return shelley | {"move": "start-round", "win": rng.sample(WINS, 2)}
    if rng.random() < 0.7 or not state.players:
        return shelley | {"move": "new-day"}
    player = rng.choice(list(state.players.values()))
    change = rng.choice(
        [
            {rng.choice(["gain", "lose"]): {rng.choice(["gold", "torches", "points"]): 12}},
            {"gain": {"turns": 30}},
            {"grant": rng.choice(list(state.rulebook.templates))},
            {"break": [part.id for part in player.creature.parts if not part.broken]},
            {"destroy": [part.id for part in player.spares.values()][:1]},
        ]
    )
    return shelley | {"move": "decree", "reason": "chance", "target": player.login} | change


def _player_move(rng, state, login, logins):
    player = state.players.get(login)
    if player is None:
        return {"player": login, "move": "join" if rng.random() < 0.9 else "loot"}

    def pick(parts):
        part = rng.choice(parts or player.creature.parts)
        return part, rng.choice([part.id, part.template])

    spare, spare_name = pick(list(player.spares.values()))
    kind = state.template(spare).type
    _, worn = pick([part for part in player.creature.parts if state.template(part).type == kind])
    target = rng.choice(logins)
    moves = [
        (5, {"move": "loot"}),
        (3, {"move": "tinker", "remove": worn, "attach": spare_name}),
        (3, {"move": "intimidate", "only-if": "torches > 1"}),
        (1, {"move": "foment", "target": target}),
        (3, {"move": "attack", "target": target, "say": "Have at you!"}),
        (2, {"move": "sell", "part": spare_name, "price": rng.randrange(60)}),
        (2, {"move": "buy", "part": pick(list(state.market.values()))[1], "price": 50}),
        (1, {"move": "cancel", "part": spare_name}),
        (0.3, {"move": "wire"}),
        (0.1, {"move": "leave"}),
        (0.1, {"move": "propose", "title": "More graves", "text": "There should be more."}),
    ]
    weights, choices = zip(*moves, strict=True)
    return {"player": login} | rng.choices(choices, weights)[0]
