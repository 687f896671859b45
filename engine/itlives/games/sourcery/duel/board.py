"""A duel while one Move is worked out. A refusal throws the board away, so it changes nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from itlives.core.outcome import Event
from itlives.games.sourcery import terms
from itlives.games.sourcery.duel.state import Chapter, Deed, Duel, Ending, Piece, Position, Side
from itlives.language import work


class Board:
    def __init__(self, duel: Duel, nday: int) -> None:
        self.duel, self.nday = duel, nday
        self.sides = {side.login: side for side in duel.position.sides}
        self.pieces = {piece.id: piece for piece in duel.position.pieces}
        """Oldest first."""
        self.attacks = duel.position.attacks
        self.deeds: list[Deed] = []
        self.events: list[Event] = []
        self.steps = 0
        """That triggers have taken in this chapter."""
        self._depth = 0

    @property
    def active(self) -> Side:
        return self.sides[self.duel.active]

    @property
    def defender(self) -> Side:
        return self.sides[self.duel.opponent(self.duel.active)]

    @property
    def is_decided(self) -> bool:
        return not all(side.life for side in self.sides.values())

    @property
    def effort(self) -> int:
        """This chapter's steps, with its deeds counted in."""
        return self.steps + len(self.deeds) * terms.DEED_STEPS

    def on(self, square: str) -> Piece | None:
        return next((piece for piece in self.pieces.values() if piece.square == square), None)

    def of(self, login: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.owner == login]

    def put(self, piece: Piece) -> Piece:
        self.pieces[piece.id] = piece
        return piece

    def alter(self, login: str, **changes: Any) -> None:
        self.sides[login] = self.sides[login]._replace(**changes)

    def become(self, **changes: Any) -> None:
        self.duel = self.duel._replace(**changes)

    def tell(self, what: str, text: str, *squares: str) -> None:
        """A login keeps its case at the start of a sentence."""
        text = f"T{text[1:]}" if text.startswith("the ") else text
        self.deeds.append(Deed(what, f"{text}.", self._depth, squares))

    @contextmanager
    def following(self) -> Iterator[None]:
        """What is told inside follows from the last deed."""
        self._depth += 1
        yield
        self._depth -= 1

    def toll(self) -> dict[str, Any]:
        """Who has died in this chapter, and each player's life before and now."""
        sides, pieces, _ = self.duel.position
        gone = [it for it in pieces if it.id not in self.pieces and it.template.kind != "spell"]
        return {
            "slain": [{"template": it.template.name, "owner": it.owner} for it in gone],
            "life": {it.login: {"was": it.life, "now": self.sides[it.login].life} for it in sides},
        }

    def close(self, kind: str, player: str, **facts: Any) -> None:
        """End a chapter, and make its event."""
        work.spend(work.EVENT * (5 + len(self.pieces)))  # The duel's page shows every position.
        duel = self.duel
        position = Position(tuple(self.sides.values()), tuple(self.pieces.values()), self.attacks)
        chapter = Chapter(kind, duel.turn, player, tuple(self.deeds), position)
        where = {"duel": duel.number, "turn": duel.turn, "chapter": len(duel.chapters)}
        deeds = [deed._asdict() | {"squares": list(deed.squares)} for deed in self.deeds]
        self.events.append({"kind": kind, "player": player, **where, **facts, "deeds": deeds})
        self.become(position=position, chapters=(*duel.chapters, chapter))
        self.deeds, self.steps = [], 0
        if self.is_decided:
            alive = [side.login for side in self.sides.values() if side.life]
            winner = next(iter(alive), None)
            self.become(ending=Ending("life" if winner else "fell-together", winner, self.nday))
