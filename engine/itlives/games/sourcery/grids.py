"""The ladder and the running duels, as tables for a terminal."""

from collections.abc import Collection, Iterator

from itlives.core.presenter import Grid
from itlives.games.sourcery import resources
from itlives.games.sourcery.duel.state import Duel, Piece
from itlives.games.sourcery.field import FILES, ROWS
from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.tournament.decks import written_cards
from itlives.games.sourcery.tournament.hall import Hall
from itlives.games.sourcery.view import guard_view
from itlives.language.fields import listed


def grids(hall: Hall) -> Iterator[Grid]:
    if not hall.is_open and not hall.entrants:
        return
    rows: list[list[str | int]] = [
        [it.login, it.rating, it.level, it.wins, it.draws, it.losses, _seeking(hall, it.login)]
        for it in hall.ladder
    ]
    columns = ["Player", "Rating", "Level", "Won", "Drawn", "Lost", "Seeks"] * bool(rows)
    yield Grid(f"Sourcery: the tournament is {'open' if hall.is_open else 'closed'}", columns, rows)
    for duel in hall.running.values():
        yield from _of_a_duel(duel)


def cards(hall: Hall, among: Collection[str] | None) -> Grid:
    """What each card does."""
    rows: list[list[str | int]] = []
    for name, it in hall.catalogue.templates.items():
        if name in among if among else not it.retired:
            figures = ", ".join(f"{key} {value}" for key, value in wording.figures(it).items())
            does = (f"{each.name}: {wording.trigger_line(each).flat}." for each in it.triggers)
            rows.append([name, wording.sort(it), wording.cost(it), figures, " ".join(does)])
    return Grid("Sourcery's cards", ["Card", "Kind", "Cost", "Figures", "Triggers"], rows)


def _seeking(hall: Hall, login: str) -> str:
    return ", ".join(filter(None, ("anyone" * (login in hall.queue), hall.challenges.get(login))))


def _of_a_duel(duel: Duel) -> Iterator[Grid]:
    sides, pieces, attacks = duel.position
    yield Grid(
        f'Duel {duel.number}, turn {duel.turn}: it waits for {duel.awaited}\'s "{duel.stage}"',
        ["Player", "Row", "Life", "Resources", "Guard", "Cards"],
        [
            [
                *(side.login, side.back, side.life, resources.in_words(side.resources)),
                ", ".join(listed(guard_view(side, pieces))),
                ", ".join(written_cards(side.cards)),
            ]
            for side in sides
        ],
    )
    if not pieces:
        return
    first = sides[0].login
    signs = {it.square: _sign(it).upper() if it.owner == first else _sign(it) for it in pieces}
    field = [[str(row), *(signs.get(f"{file}{row}", ".") for file in FILES)] for row in ROWS[::-1]]
    yield Grid(f"Its field, with {first}'s pieces in capitals", ["", *FILES], field)
    squares = {piece.id: piece.square for piece in pieces}
    aims = {
        each.attacker: f"attack {place} at {squares.get(each.target or 0, 'player')}"
        for place, each in enumerate(attacks, 1)
    }
    yield Grid(
        "Its pieces",
        ["On", "Piece", "Attack", "Range", "Defense", "Range", "Speed", "Notes"],
        [
            [
                *(it.square, it.template.name, it.attack, it.attack_range),
                *(it.defense, it.defense_range, it.speed, _notes(it, aims.get(it.id))),
            ]
            for it in sorted(pieces, key=lambda it: (it.owner != first, it.square))
        ],
    )


def _sign(piece: Piece) -> str:
    letters = "gen" if piece.template.kind == "generator" else piece.template.name.split()[-1][:3]
    return f"[{letters}]" if piece.boxed else letters


def _notes(piece: Piece, aim: str | None) -> str:
    notes = [aim, "boxed" * piece.boxed, f"{piece.damage} damage" * bool(piece.damage)]
    notes += [piece.program.mode, *(each.name for each in piece.powerups)]
    notes += [f"{it.trigger.name} when {it.when}" for it in piece.program.triggers if it.when]
    return ", ".join(filter(None, notes))
