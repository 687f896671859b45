"""What a trigger's formulas can see, and what its effects can do, while it fires."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from itlives.games.sourcery import constants, resources
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.field import distance
from itlives.games.sourcery.resources import BASIC, CATEGORIES
from itlives.rules.effects import PlainContext
from itlives.rules.formula import ParsedFormula
from itlives.rules.limits import clamp
from itlives.rules.names import Absent, Path

_PLAYERS = ("player", "opponent")


@dataclass(slots=True)
class Strike:
    """An attack while it is being resolved. Triggers can change its power or reflect it."""

    attacker: int
    power: int
    is_reflected: bool = False


class ChainActions(Protocol):
    """What effects need from the `TriggerChain` that runs them. See it for each method."""

    board: Board

    def piece(self, piece_id: int) -> Piece: ...
    def pieces_in_group(self, piece: Piece, allied: bool) -> list[Piece]: ...
    def change_life(self, login: str, amount: int) -> None: ...
    def deal_damage(self, piece_id: int, amount: int, slayer_id: int) -> None: ...
    def slay_if_dead(self, piece_id: int, slayer_id: int) -> None: ...
    def slay(self, piece_id: int, slayer_id: int) -> None: ...


@dataclass(slots=True)
class TriggerContext(PlainContext):
    """Gives values to the names in `pieces/vocabulary.py`, and carries out its verbs."""

    chain: ChainActions
    roles: Mapping[str, Any]
    """The piece id for each name such as `this` or `foe`, or None if there is no such piece."""
    strike: Strike | None

    @property
    def _this(self) -> Piece:
        return self.chain.piece(self.roles["this"])

    def value_of(self, path: Path) -> object:
        board = self.chain.board
        if held := self._resource(path):
            return resources.available(board.sides[held[0]].resources, held[1])
        match path:
            case [name] if name in self.roles:
                return self._role(name)
            case ["player" | "opponent" as who]:
                return self._login(who)
            case ["power"] if self.strike:
                return self.strike.power
            case ["turn"]:
                return board.duel.turn
            case ["mode"]:
                return self._this.program.mode
            case ["player" | "opponent" as who, "life"]:
                return board.sides[self._login(who)].life
            case [role, stat]:
                return self._stat(self._piece(role), stat)
        return path[0]  # A bare word, such as `creature`.

    def add(self, path: Path, amount: int, kind: str = "") -> None:
        if held := self._resource(path):
            self._add_resource(*held, amount)
        elif path == ("power",) and self.strike:
            was = self.strike.power
            self.strike.power = clamp(was + amount, constants.MAX_VALUE)
            if self.strike.power != was:
                self.chain.board.add_line(
                    "changed", f"the attack's power becomes {self.strike.power}"
                )
        elif path[0] in _PLAYERS:
            self.chain.change_life(self._login(path[0]), amount)
        else:
            self._add_to_stat(self._changeable_piece(path[0]), path[1], amount)

    def members(self, group: Path, name: str, where: ParsedFormula | None) -> Sequence[Any]:
        return [
            piece.id
            for piece in self.chain.pieces_in_group(self._this, allied=group == ("allies",))
            if not where or where.holds(replace(self, roles={**self.roles, name: piece.id}))
        ]

    def tags(self, path: Path) -> tuple[str, str]:
        template = self._piece(path[0]).template
        return template.kind, template.category

    def hit(self, path: Path, amount: int) -> None:
        if amount <= 0:
            return
        if path[0] in _PLAYERS:
            self.chain.change_life(self._login(path[0]), -amount)
        elif self._is_changeable(path[0]):
            piece = self._piece(path[0])
            self.chain.deal_damage(
                piece.id, clamp(amount, constants.MAX_VALUE), self._slayer_of(piece)
            )

    def reflect(self) -> None:
        assert self.strike
        self.strike.is_reflected = True

    def die(self, path: Path) -> None:
        piece = self._changeable_piece(path[0])
        self.chain.slay(piece.id, self._slayer_of(piece))

    def switch(self, mode: str) -> None:
        piece = self._changeable_piece("this")
        self.chain.board.put(piece._replace(program=piece.program._replace(mode=mode)))
        self.chain.board.add_line("changed", f"{piece} is in the mode {mode}", piece.square)

    def _login(self, who: str) -> str:
        owner = self._this.owner
        return self.chain.board.duel.opponent(owner) if who == "opponent" else owner

    def _resource(self, path: Path) -> tuple[str, str] | None:
        """Return the owner's login and the resource's name, or None if `path` is not a resource."""
        if path[-1] not in BASIC:
            return None
        return self._login(path[0]), " ".join(path) if path[0] in CATEGORIES else path[-1]

    def _role(self, name: str) -> Any:
        if self.roles[name] is None:
            raise Absent
        return self.roles[name]

    def _piece(self, role: str) -> Piece:
        return self.chain.piece(self._role(role))

    def _slayer_of(self, piece: Piece) -> int:
        """Return the id of the piece that gets the credit if this trigger kills `piece`.

        If a piece's own trigger kills it during an attack, the attacker gets the credit.
        """
        this = self._this.id
        return self.strike.attacker if self.strike and piece.id == this else this

    def _is_changeable(self, role: str) -> bool:
        """Return whether the piece in this role is alive and not in a box."""
        piece = self.chain.board.pieces.get(self.roles[role])
        return piece is not None and not piece.boxed

    def _changeable_piece(self, role: str) -> Piece:
        if not self._is_changeable(role):
            raise Absent
        return self._piece(role)

    def _stat(self, piece: Piece, name: str) -> object:
        if name == "distance":
            return distance(self._this.square, piece.square)
        if name in ("kind", "category", "level"):
            return getattr(piece.template, name)
        return getattr(piece, "attack_range" if name == "range" else name)

    def _add_resource(self, login: str, name: str, amount: int) -> None:
        board = self.chain.board
        was = board.sides[login].resources
        now = (resources.add if amount > 0 else resources.after_paying)(was, {name: abs(amount)})
        if change := resources.available(now, name) - resources.available(was, name):
            board.update_side(login, resources=now)
            board.add_line("resource", f"{login} {_describe_change(change)} {name}")

    def _add_to_stat(self, piece: Piece, name: str, amount: int) -> None:
        was = getattr(piece, name)
        if (now := clamp(was + amount, constants.MAX_VALUE)) != was:
            changes: dict[str, Any] = {name: now}
            self.chain.board.put(piece._replace(**changes))
            text = f"{piece} {_describe_change(now - was)} {name}, and has {now}"
            self.chain.board.add_line("changed", text, piece.square)
            self.chain.slay_if_dead(piece.id, self._slayer_of(piece))


def _describe_change(change: int) -> str:
    return f"{'gains' if change > 0 else 'loses'} {abs(change)}"
