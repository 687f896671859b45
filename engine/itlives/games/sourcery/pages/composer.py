"""The data for the composer, in which a player writes a turn by tapping the field.

The keys of these dictionaries are read by the scripts in `assets/sourcery/composer/`.
"""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from itlives.games.base.pages import Composer
from itlives.games.sourcery import constants, field, resources
from itlives.games.sourcery.constants import STATS
from itlives.games.sourcery.duel import placing
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Duel, Piece, Side
from itlives.games.sourcery.pages import harmful_triggers
from itlives.games.sourcery.pieces import programs, wording
from itlives.games.sourcery.pieces.programs import Program, ProgrammedTrigger
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.state_json import written_guard
from itlives.games.sourcery.tournament.pairing import check_challenge
from itlives.rules.refusal import Refusal

Document = dict[str, Any]

_RECENT_NDAYS = 3
_RULE_CONSTANTS = {
    "most": constants.MAX_VALUE,
    "sorts": resources.PAYABLE_WITH,
    "squares": field.SQUARES,
    "preferences": programs.PREFERENCES,
    "always": programs.ALWAYS,
}
# Ready-made conditions: the name that the trigger must have, the formula, and its label.
_CONDITIONS = (
    ("foe", "foe.kind == creature", "if the foe is a creature"),
    ("foe", "foe.defense > this.attack", "if the foe's defense is above its attack"),
    ("power", "power >= 3", "if the attack's power is 3 or more"),
    ("target", "target.kind == creature", "at a creature"),
    ("target", "target.kind == generator", "at a generator"),
    ("player", "player.life > 5", "while I have over 5 life"),
    ("opponent", "opponent.life <= 5", "once my opponent has 5 life or less"),
    ("energy", "energy >= 3", "while I have 3 energy or more"),
    ("mana", "mana >= 3", "while I have 3 mana or more"),
)


class AwaitedDuel(NamedTuple):
    """A duel that waits for this player's Move."""

    duel: Duel
    side: Side
    cards: Sequence[Template]
    """The cards to offer for placing."""
    recent_phases: range
    """The indexes of the phase reports that the player may not have seen."""
    script_data: Document


class ComposerData(NamedTuple):
    """What `sourcery/composer.html` shows to one player."""

    awaited_duels: Sequence[AwaitedDuel]
    waiting: Sequence[tuple[Duel, bool]]
    """The duels that wait for an opponent, and whether each can be claimed."""
    challengers: Sequence[tuple[str, str | None]]
    """Each challenger, with the reason why the challenge can't be accepted now, if any."""
    ended: Sequence[tuple[Duel, bool]]
    """The player's recently ended duels, and whether each opponent can be challenged again."""


def build_composer(game: SourceryState, login: str) -> Composer | None:
    """Return the composer for `login`'s Play page, or None if there is nothing to show."""
    duels = game.duels_of(login)
    challengers = [
        (challenger, _challenge_obstacle(game, login, challenger))
        for challenger, target in game.challenges.items()
        if target == login
    ]
    ended = [
        (duel, not _challenge_obstacle(game, login, duel.opponent(login)))
        for duel in _recently_ended(game, login)
    ]
    if not duels and not challengers and not ended:
        return None
    awaited_duels = [_awaited_duel(game, duel) for duel in duels if duel.awaited == login]
    waiting = [(duel, game.nday >= duel.claimable_from) for duel in duels if duel.awaited != login]
    places = [awaited_duel.script_data["place"] for awaited_duel in awaited_duels]
    return Composer(
        "sourcery/composer.html", ComposerData(awaited_duels, waiting, challengers, ended), places
    )


def _recently_ended(game: SourceryState, login: str) -> list[Duel]:
    """Return the player's duels that ended in the last few Ndays, as many as can run at once."""
    own = (duel for duel in reversed(game.past) if login in duel.players)
    last = islice(own, game.rulebook.tournament.duels)
    return [duel for duel in last if duel.ending and game.nday < duel.ending.nday + _RECENT_NDAYS]


def _challenge_obstacle(game: SourceryState, login: str, opponent: str) -> str | None:
    """Return why `login` can't challenge `opponent` now, or None if they can."""
    try:
        check_challenge(game, login, opponent)
    except Refusal as refusal:
        return refusal.reason
    return None


def _awaited_duel(game: SourceryState, duel: Duel) -> AwaitedDuel:
    login, (_, pieces, attacks) = duel.awaited, duel.position
    own, other = duel.side(login), duel.side(duel.opponent(login))
    held = own.cards if duel.stage == "begin-turn" else ()
    cards = sorted((duel.rulebook.templates[name] for name in held), key=_hand_order)
    board = Board(duel, game.nday)
    script_data = {
        "game": game.name,
        "place": f"{game.name} {duel.number} {duel.turn} {duel.stage}",
        "number": duel.number,
        "turn": duel.turn,
        "stage": duel.stage,
        "terms": {
            "placements": duel.rulebook.placing.placements,
            "box": {"energy": duel.rulebook.boxes.energy},
            "powerups": duel.rulebook.placing.powerups,
            **_RULE_CONSTANTS,
        },
        "own": _side_data(own, pieces),
        "other": _side_data(other, pieces),
        "cards": [_card_data(board, template) for template in cards],
        "pieces": [_piece_data(piece, login) for piece in pieces],
        "attacks": [
            {"attacker": attack.attacker, "target": attack.target or "player"} for attack in attacks
        ],
        "faces": {
            card.name: _card_text(card) for card in (*cards, *(piece.template for piece in pieces))
        },
    }
    return AwaitedDuel(duel, own, cards, _recent_phases(duel), script_data)


def _recent_phases(duel: Duel) -> range:
    """Return the phases of this turn so far. If it has just begun, include the previous turn."""
    first = duel.turn - (duel.stage == "begin-turn")
    return range(sum(report.turn < first for report in duel.reports), len(duel.reports))


def _hand_order(template: Template) -> tuple[bool, int, str]:
    return template.kind != "generator", sum(template.cost.values()), template.name


def _side_data(side: Side, pieces: Sequence[Piece]) -> Document:
    rows = field.home_rows(side.back_row)
    return {
        "login": side.login,
        "back": side.back_row,
        "home": [square for square in field.SQUARES if field.row_of(square) in rows],
        "life": side.life,
        "resources": dict(side.resources),
        "guard": written_guard(side, pieces),
    }


def _card_text(template: Template) -> Document:
    return {
        "sort": wording.type_line(template),
        "cost": wording.cost_text(template),
        "text": template.text,
    }


def _card_data(board: Board, template: Template) -> Document:
    """Return the data for a card that is not placed yet, with its deck's settings applied."""
    return _shared_data(template, template, placing.program_from_deck(board, template)) | {
        "count": board.active.cards[template.name],
        "cost": dict(template.cost),
        "isOverLevel": template.level > board.active.level + 1,
    }


def _piece_data(piece: Piece, login: str) -> Document:
    return _shared_data(piece.template, piece, piece.program) | {
        "id": piece.id,
        "square": piece.square,
        "isOwn": piece.owner == login,
        "boxed": piece.boxed,
        "damage": piece.damage,
        "powerups": [powerup.name for powerup in piece.powerups],
    }


def _shared_data(template: Template, stats_from: Template | Piece, program: Program) -> Document:
    """Return the data that cards and placed pieces both have."""
    return {
        "name": template.name,
        "kind": template.kind,
        "figures": {name: getattr(stats_from, name) for name in STATS},
        "modes": template.modes,
        "mode": program.mode,
        "triggers": [_trigger_data(programmed) for programmed in program.triggers],
    }


def _trigger_data(programmed: ProgrammedTrigger) -> Document:
    trigger, spec = programmed.trigger, programmed.trigger.spec
    return {
        "name": trigger.name,
        "words": wording.trigger_line(trigger),
        "on": spec.on,
        "canHarm": harmful_triggers.can_harm(spec.effects),
        "isFatal": harmful_triggers.is_fatal(trigger),
        "isConditional": bool(spec.while_ or spec.target),
        "aims": spec.target,
        "target": programmed.target,
        "when": programmed.when.text if programmed.when else "",
        "conditions": [offer for name, *offer in _CONDITIONS if name in trigger.names.kinds],
    }
