"""Checks that each player's history adds up to the state, and agrees with the log."""

from collections import Counter

from itlives.games import json_output

_BALANCES = ("points", "shillings")


def check_histories_add_up(contents):
    ledger = contents.ledger
    state, logged = json_output.state(ledger), _logged_differences(ledger)
    for login in state["accounts"]:
        sums, told = Counter(), Counter()
        for line in contents.histories[login].lines:
            for game, name, _, was, now in line.amounts:
                assert sums[game, name] == was, (login, line)
                sums[game, name] = now
                if game is None:
                    told[name, line.entry.number] = now - was
        assert sums == Counter(dict(_amounts_in(ledger, state, login))), login

        # A balance moves on the line of the Move that the log names, apart from the opening one.
        told.subtract(logged.get(login, {}))
        unlogged = sorted(
            (name, difference) for (name, _), difference in told.items() if difference
        )
        assert unlogged == sorted(it for it in ledger.accounts.opening.items() if it[1]), login


def _logged_differences(ledger):
    by_login = {}
    for entry in ledger.entries:
        for event in entry.events:
            if event["kind"] in ("changed", "paid") and event["attribute"] in _BALANCES:
                differences = by_login.setdefault(event["player"], Counter())
                differences[event["attribute"], entry.number] += event["now"] - event["was"]
    return by_login


def _amounts_in(ledger, state, login):
    """Yield a player's stored numbers as `state --json` has them, each with its game and name."""
    for name in _BALANCES:
        yield (None, name), state["accounts"][login][name]
    for game in ledger.games.values():
        view, attributes = state[game.name.replace("-", "_")], game.state.rulebook.attributes
        if game.name == "chess" and not any(login in board.players for board in game.boards):
            continue  # A history has no rating for someone who has never played.
        values = view["players"].get(login, {}) | view["accounts"].get(login, {})
        for name, value in values.items():
            it = attributes.get(name)
            is_shown = it and it.is_ == "number" and not it.equals and not it.hidden
            if is_shown or (game.name, name) == ("sourcery", "rating"):
                yield (game.name, name), value or 0
    match = ledger.games["rumble"].match
    if match and login in match.contestants:
        yield ("rumble", "energy"), max(0, match.contestants[login].energy)
