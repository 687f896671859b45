"""What a bot thinks that pieces are worth. It goes by figures, so a new piece needs no code."""

from collections import Counter
from collections.abc import Iterable

from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.pieces.template import Template
from itlives.language.verbs import Gain


def yield_of(template: Template) -> Counter[str]:
    """What it generates in a turn."""
    found = Counter[str]()
    for trigger in template.triggers if template.kind == "generator" else ():
        for effect in trigger.form.effects:
            if isinstance(effect, Gain):
                found.update({" ".join(path): it.constant or 1 for path, it in effect.gain.items()})
    return found


def income(pieces: Iterable[Piece]) -> Counter[str]:
    return sum((yield_of(piece.template) for piece in pieces), Counter[str]())


def worth(piece: Piece | Template) -> float:
    """In about the units of a cost, or of life."""
    template = piece.template if isinstance(piece, Piece) else piece
    if template.kind == "generator":
        return 2.5
    if not piece.attack:
        return 0.3 * piece.defense if piece.defense_range else 0.5
    return piece.attack * (0.5 + 0.1 * piece.attack_range) + 0.3 * piece.defense


def life_worth(life: int) -> float:
    """Of one point, to someone who has so many."""
    return 0.6 + 4 / max(life, 2)
