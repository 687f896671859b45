"""What a tap on the field means, with the card or piece that is chosen."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from itlives.games.sourcery.composer import options
from itlives.games.sourcery.composer.draft import PLAYER, Choice, Step
from itlives.games.sourcery.composer.trial import Trial
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.field import SQUARES
from itlives.rules.refusal import Refusal


class Taps(NamedTuple):
    prompt: str
    steps: Mapping[str, Step] = {}
    """The step that a tap would add, by square, or under `PLAYER` for the opponent."""
    words: str = ""
    """What each of those taps does, for a screen reader."""


def cause(refusal: Refusal) -> str:
    """Return a refusal without its fix, which is meant for someone who types the Move."""
    text = refusal.first_sentence
    return f"T{text[1:]}" if text.startswith("the ") else text


def step_for_tap(trial: Trial, chosen: Choice, square: str) -> Step | None:
    """Return the step that a tap asks for, legal or not, or None if it can't be a step."""
    if chosen.card:
        return Step("place", square, chosen.card, "boxed" * chosen.boxed)
    piece = trial.board.piece_on(chosen.square)
    if piece is None:
        return None
    if trial.stage == "block":
        return Step("blockers", piece.square, square) if _is_attacking(trial, piece) else None
    if piece.owner != trial.login or piece.square in trial.marches.values():
        return None
    return Step("attack" if trial.stage == "begin-turn" else "march", piece.square, square)


def taps_for(trial: Trial, chosen: Choice) -> Taps:
    """Return the taps that would add a step now. The prompt is empty if nothing is chosen."""
    if chosen.card:
        return _placing(trial, chosen)
    piece = trial.board.piece_on(chosen.square)
    if piece is None:
        return Taps("")
    if trial.stage == "block":
        return _blocking(trial, piece) if _is_attacking(trial, piece) else Taps("")
    if piece.owner != trial.login:
        return Taps(f"That is {piece.owner}'s {piece.template.name}.")
    return _aiming(trial, piece) if trial.stage == "begin-turn" else _marching(trial, piece)


def _is_attacking(trial: Trial, piece: Piece) -> bool:
    return any(attack.attacker == piece.id for attack in trial.board.attacks)


def _legal(trial: Trial, steps: Iterable[Step]) -> dict[str, Step]:
    return {step.value: step for step in steps if not options.refusal_of(trial, step)}


def _placing(trial: Trial, chosen: Choice) -> Taps:
    card = chosen.card
    if refusal := options.placing_refusal(trial, card, chosen.boxed):
        return Taps(cause(refusal))
    ways = options.placements(trial, card, chosen.boxed)
    steps = {step.square: step for step, refusal in ways if not refusal}
    is_given = trial.board.piece_on(next(iter(steps)))
    prompt = "Tap a lit piece to give it" if is_given else "Tap a lit square to place"
    return Taps(f"{prompt} the {card}.", steps, f"place the {card} here")


def _aiming(trial: Trial, piece: Piece) -> Taps:
    name, squares = piece.template.name, [enemy.square for enemy in options.enemies(trial)]
    steps = _legal(trial, (Step("attack", piece.square, aim) for aim in (*squares, PLAYER)))
    if not steps:
        refusal = options.refusal_of(trial, Step("attack", piece.square, PLAYER))
        assert refusal
        return Taps(f"It can't attack anything. {cause(refusal)}")
    ways = ["a lit piece"] if steps.keys() - {PLAYER} else []
    ways += [f"{trial.board.defender.login}, above the field,"] if PLAYER in steps else []
    return Taps(f"Tap {' or '.join(ways)} to aim the {name}.", steps, f"attack with the {name}")


def _blocking(trial: Trial, attacker: Piece) -> Taps:
    pieces = options.own_pieces(trial)
    steps = _legal(trial, (Step("blockers", attacker.square, piece.square) for piece in pieces))
    if not steps:
        return Taps("No free piece of yours can block that attack.")
    prompt = f"Tap a lit piece to block the {attacker.template.name}."
    return Taps(prompt, steps, f"block {attacker}")


def _marching(trial: Trial, piece: Piece) -> Taps:
    if piece.square in trial.marches.values():
        return Taps("It has moved.")
    name = piece.template.name
    if steps := _legal(trial, (Step("march", piece.square, square) for square in SQUARES)):
        return Taps(f"Tap a lit square to move the {name}.", steps, f"move the {name} here")
    refusal = options.refusal_of(trial, Step("march", piece.square, piece.square))
    if refusal and refusal.code != "square-taken":
        return Taps(f"It can't move this turn. {cause(refusal)}")
    return Taps("It has no free square to move to.")
