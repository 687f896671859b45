"""Time the judging of a Change, and Moves that are made as costly as the limits allow."""

import statistics
import time

from support.game import Game, proposal
from support.manual import RECIPES

RUNS = 5
FRACTIONS = " + ".join(["gold / 7"] * 24)
# Five rules whose bonuses nearly fill the steps that are allowed for them.
BONUSES = "".join(
    f"- {{add rule: r{n}, bonus: {{muscle: {FRACTIONS}, speed: {FRACTIONS[:-88]}}}}}\n"
    for n in range(5)
)


def ten_players():
    game = Game()
    game.start()
    game.join(*(f"bot_{n}" for n in range(10)))
    return game


def costliest(effect, rules=""):
    """Return a game whose Move `x` repeats the effect, in two loops, as often as is allowed."""
    game = ten_players()
    for count in range(100, 0, -1):
        inner = f"{{each: b, in: creature, do: [{', '.join([effect] * count)}]}}"
        edits = f"{rules}- {{add move: x, effects: {{each: a, in: creature, do: {inner}}}}}"
        if game.send(proposal(edits))["status"] == "played":
            game.play("player: mary\nmove: apply\nchange: c1")
            return game
    raise SystemExit("Even one such effect is refused.")


def milliseconds(game, text):
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        game.play(text)
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def main():
    move = "player: bot_0\nmove: x"
    rows = {
        "proposing a recipe": (ten_players(), proposal(RECIPES["A Move with a Roll"])),
        "a Move of the most gains": (costliest("gain: {gold: 1}"), move),
        "the same, of figures under the most bonuses": (
            costliest("gain: {gold: speed}", BONUSES),
            move,
        ),
    }
    for title, (game, text) in rows.items():
        print(f"| {title} | {milliseconds(game, text):.0f} |")


if __name__ == "__main__":
    main()
