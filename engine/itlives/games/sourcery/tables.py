"""The tables that a terminal shows: the ladder, the running duels and the cards."""

from collections.abc import Collection, Iterator

from itlives.games.base.narrator import Table
from itlives.games.sourcery import resources
from itlives.games.sourcery.duel.state import Duel, Piece
from itlives.games.sourcery.field import FILES, ROWS
from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.rulebook.rulebook import card_lines
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.state_json import written_guard
from itlives.rules.fields import as_list


def state_tables(game: SourceryState) -> Iterator[Table]:
    """Yield the tables for `itlives state`."""
    rows: list[list[str | int]] = [
        [
            entrant.login,
            entrant.rating,
            game.rulebook.level(entrant),
            entrant.wins,
            entrant.draws,
            entrant.losses,
            _wanted_opponents(game, entrant.login),
        ]
        for entrant in game.ladder
    ]
    columns = ["Player", "Rating", "Level", "Won", "Drawn", "Lost", "Seeks"] * bool(rows)
    yield Table(
        f"Sourcery: the tournament is {'open' if game.is_open else 'closed'}", columns, rows
    )
    for duel in game.running.values():
        yield from _duel_tables(duel)


def card_table(game: SourceryState, among: Collection[str] | None) -> Table:
    """Return a table of the cards in `among`, or of all that are not retired."""
    rows: list[list[str | int]] = []
    for name, template in game.rulebook.templates.items():
        if name in among if among else not template.retired:
            stats = ", ".join(
                f"{key} {value}" for key, value in wording.shown_stats(template).items()
            )
            triggers = (
                f"{trigger.name}: {wording.trigger_line(trigger).flat}."
                for trigger in template.triggers
            )
            rows.append(
                [
                    name,
                    wording.type_line(template),
                    wording.cost_text(template),
                    stats,
                    " ".join(triggers),
                ]
            )
    return Table("Sourcery's cards", ["Card", "Kind", "Cost", "Figures", "Triggers"], rows)


def _wanted_opponents(game: SourceryState, login: str) -> str:
    return ", ".join(filter(None, ("anyone" * (login in game.queue), game.challenges.get(login))))


def _duel_tables(duel: Duel) -> Iterator[Table]:
    sides, pieces, attacks = duel.position
    yield Table(
        f'Duel {duel.number}, turn {duel.turn}: it waits for {duel.awaited}\'s "{duel.stage}"',
        ["Player", "Row", "Life", "Resources", "Guard", "Cards"],
        [
            [
                *(side.login, side.back_row, side.life, resources.describe(side.resources)),
                ", ".join(as_list(written_guard(side, pieces))),
                ", ".join(card_lines(side.cards)),
            ]
            for side in sides
        ],
    )
    if not pieces:
        return
    first = sides[0].login
    labels = {
        piece.square: _abbreviation(piece).upper() if piece.owner == first else _abbreviation(piece)
        for piece in pieces
    }
    field = [[str(row), *(labels.get(f"{file}{row}", ".") for file in FILES)] for row in ROWS[::-1]]
    yield Table(f"Its field, with {first}'s pieces in capitals", ["", *FILES], field)
    squares = {piece.id: piece.square for piece in pieces}
    aims = {
        attack.attacker: f"attack {number} at {squares.get(attack.target or 0, 'player')}"
        for number, attack in enumerate(attacks, 1)
    }
    yield Table(
        "Its pieces",
        ["On", "Piece", "Attack", "Range", "Defense", "Range", "Speed", "Notes"],
        [
            [
                *(piece.square, piece.template.name, piece.attack, piece.attack_range),
                *(
                    piece.defense,
                    piece.defense_range,
                    piece.speed,
                    _notes(piece, aims.get(piece.id)),
                ),
            ]
            for piece in sorted(pieces, key=lambda piece: (piece.owner != first, piece.square))
        ],
    )


def _abbreviation(piece: Piece) -> str:
    letters = "gen" if piece.template.kind == "generator" else piece.template.name.split()[-1][:3]
    return f"[{letters}]" if piece.boxed else letters


def _notes(piece: Piece, aim: str | None) -> str:
    notes = [aim, "boxed" * piece.boxed, f"{piece.damage} damage" * bool(piece.damage)]
    notes += [piece.program.mode, *(powerup.name for powerup in piece.powerups)]
    notes += [
        f"{programmed.trigger.name} when {programmed.when}"
        for programmed in piece.program.triggers
        if programmed.when
    ]
    return ", ".join(filter(None, notes))
