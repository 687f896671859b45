"""What a player's Play page needs, so that they can compose a turn by tapping the field."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from itlives.core.offers import Composer
from itlives.games.sourcery import field, resources, terms
from itlives.games.sourcery.duel import placing
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Duel, Piece, Side
from itlives.games.sourcery.gazette import hazards
from itlives.games.sourcery.pieces import programs, wording
from itlives.games.sourcery.pieces.programs import Armed, Program
from itlives.games.sourcery.pieces.template import FIGURES, Template
from itlives.games.sourcery.tournament.hall import Hall
from itlives.games.sourcery.tournament.pairing import check_challenge
from itlives.games.sourcery.view import guard_view
from itlives.language.refusal import Refusal

Document = dict[str, Any]

_TERMS = {
    "placements": terms.PLACEMENTS,
    "box": {"energy": terms.BOX},
    "powerups": terms.POWERUPS,
    "most": terms.MOST,
    "sorts": resources.SORTS,
    "squares": field.SQUARES,
    "preferences": programs.PREFERENCES,
    "always": programs.ALWAYS,
}
# Ready-made conditions, each with the name that a trigger must know for it.
_CONDITIONS = (
    ("foe", "foe.kind == creature", "if the foe is a creature"),
    ("foe", "foe.defense > this.attack", "if the foe's defense tops its attack"),
    ("power", "power >= 3", "if the attack's power is 3 or more"),
    ("target", "target.kind == creature", "at a creature"),
    ("target", "target.kind == generator", "at a generator"),
    ("player", "player.life > 5", "while I have over 5 life"),
    ("opponent", "opponent.life <= 5", "once my opponent has 5 life or less"),
    ("energy", "energy >= 3", "while I have 3 energy or more"),
    ("mana", "mana >= 3", "while I have 3 mana or more"),
)


class Table(NamedTuple):
    """A duel that waits for the player."""

    duel: Duel
    side: Side
    cards: Sequence[Template]
    """Those that they could be shown placing."""
    lately: range
    """The places of the chapters that they may not have seen."""
    script: Document


class Seat(NamedTuple):
    tables: Sequence[Table]
    waiting: Sequence[tuple[Duel, bool]]
    """The duels that wait for an opponent, and whether each can be claimed."""
    challengers: Sequence[tuple[str, str | None]]
    """Each with the reason, if they can't be accepted now."""
    ended: Sequence[tuple[Duel, bool]]
    """Their last few, while they are news, and whether a rematch can be asked for."""


def composer(hall: Hall, login: str) -> Composer | None:
    duels = hall.duels_of(login)
    challengers = [
        (by, _obstacle(hall, login, by)) for by, whom in hall.challenges.items() if whom == login
    ]
    ended = [
        (duel, not _obstacle(hall, login, duel.opponent(login))) for duel in _news(hall, login)
    ]
    if not duels and not challengers and not ended:
        return None
    tables = [_table(hall, duel) for duel in duels if duel.awaited == login]
    waiting = [
        (duel, hall.nday >= duel.since + terms.PATIENCE) for duel in duels if duel.awaited != login
    ]
    places = [table.script["place"] for table in tables]
    return Composer("sourcery/composer.html", Seat(tables, waiting, challengers, ended), places)


def _news(hall: Hall, login: str) -> list[Duel]:
    """As many as can end at once."""
    own = (duel for duel in reversed(hall.past) if login in duel.players)
    last = islice(own, terms.DUELS)
    return [it for it in last if it.ending and hall.nday < it.ending.nday + terms.PATIENCE]


def _obstacle(hall: Hall, login: str, rival: str) -> str | None:
    try:
        check_challenge(hall, login, rival)
    except Refusal as refusal:
        return refusal.reason
    return None


def _table(hall: Hall, duel: Duel) -> Table:
    login, (_, pieces, attacks) = duel.awaited, duel.position
    own, other = duel.side(login), duel.side(duel.opponent(login))
    held = own.cards if duel.stage == "begin-turn" else ()
    cards = sorted((duel.catalogue.templates[name] for name in held), key=_in_hand)
    board = Board(duel, hall.nday)
    script = {
        "game": hall.name,
        "place": f"{hall.name} {duel.number} {duel.turn} {duel.stage}",
        "number": duel.number,
        "turn": duel.turn,
        "stage": duel.stage,
        "terms": _TERMS,
        "own": _side(own, pieces),
        "other": _side(other, pieces),
        "cards": [_card(board, template) for template in cards],
        "pieces": [_piece(piece, login) for piece in pieces],
        "attacks": [{"attacker": it.attacker, "target": it.target or "player"} for it in attacks],
        "faces": {it.name: _face(it) for it in (*cards, *(piece.template for piece in pieces))},
    }
    return Table(duel, own, cards, _lately(duel), script)


def _lately(duel: Duel) -> range:
    """This turn so far, after the whole of the last if this one is only beginning."""
    first = duel.turn - (duel.stage == "begin-turn")
    return range(sum(chapter.turn < first for chapter in duel.chapters), len(duel.chapters))


def _in_hand(template: Template) -> tuple[bool, int, str]:
    return template.kind != "generator", sum(template.cost.values()), template.name


def _side(side: Side, pieces: Sequence[Piece]) -> Document:
    rows = field.home_rows(side.back)
    return {
        "login": side.login,
        "back": side.back,
        "home": [square for square in field.SQUARES if field.row_of(square) in rows],
        "life": side.life,
        "resources": dict(side.resources),
        "guard": guard_view(side, pieces),
    }


def _face(template: Template) -> Document:
    return {"sort": wording.sort(template), "cost": wording.cost(template), "text": template.text}


def _card(board: Board, template: Template) -> Document:
    """It comes with the settings of its owner's deck."""
    return _either(template, template, placing.as_placed(board, template)) | {
        "count": board.active.cards[template.name],
        "cost": dict(template.cost),
        "isOverLevel": template.level > board.active.level + 1,
    }


def _piece(piece: Piece, login: str) -> Document:
    return _either(piece.template, piece, piece.program) | {
        "id": piece.id,
        "square": piece.square,
        "isOwn": piece.owner == login,
        "boxed": piece.boxed,
        "damage": piece.damage,
        "powerups": [each.name for each in piece.powerups],
    }


def _either(template: Template, figured: Template | Piece, program: Program) -> Document:
    return {
        "name": template.name,
        "kind": template.kind,
        "figures": {name: getattr(figured, name) for name in FIGURES},
        "modes": template.modes,
        "mode": program.mode,
        "triggers": [_trigger(armed) for armed in program.triggers],
    }


def _trigger(armed: Armed) -> Document:
    trigger, form = armed.trigger, armed.trigger.form
    return {
        "name": trigger.name,
        "words": wording.trigger_line(trigger),
        "on": form.on,
        "canHarm": hazards.can_harm(form.effects),
        "isFatal": hazards.is_fatal(trigger),
        "isConditional": bool(form.while_ or form.target),
        "aims": form.target,
        "target": armed.target,
        "when": armed.when.text if armed.when else "",
        "conditions": [offer for name, *offer in _CONDITIONS if name in trigger.names.kinds],
    }
