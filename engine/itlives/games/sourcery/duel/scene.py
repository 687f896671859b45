"""One trigger as it fires: the stage for its effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from itlives.games.sourcery import resources, terms
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.field import distance
from itlives.games.sourcery.resources import BASIC, CATEGORIES
from itlives.language.effects import BareStage
from itlives.language.formula import Parsed
from itlives.language.limits import held_to
from itlives.language.names import Absent, Path

if TYPE_CHECKING:
    from itlives.games.sourcery.duel.chain import Chain

_PLAYERS = ("player", "opponent")


@dataclass(slots=True)
class Blow:
    """An attack on its way."""

    striker: int
    power: int
    is_reflected: bool = False


@dataclass(slots=True)
class Scene(BareStage):
    chain: "Chain"
    roles: Mapping[str, Any]
    """A piece stands here as its id, or as None if there is none."""
    blow: Blow | None

    @property
    def _this(self) -> Piece:
        return self.chain.piece(self.roles["this"])

    def look(self, path: Path) -> object:
        board = self.chain.board
        if held := self._resource(path):
            return resources.usable(board.sides[held[0]].resources, held[1])
        match path:
            case [name] if name in self.roles:
                return self._role(name)
            case ["player" | "opponent" as who]:
                return self._login(who)
            case ["power"] if self.blow:
                return self.blow.power
            case ["turn"]:
                return board.duel.turn
            case ["mode"]:
                return self._this.program.mode
            case ["player" | "opponent" as who, "life"]:
                return board.sides[self._login(who)].life
            case [role, figure]:
                return self._figure(self._piece(role), figure)
        return path[0]  # A bare word, such as `creature`.

    def add(self, path: Path, amount: int, kind: str = "") -> None:
        if held := self._resource(path):
            self._add_resource(*held, amount)
        elif path == ("power",) and self.blow:
            was, self.blow.power = self.blow.power, held_to(self.blow.power + amount, terms.MOST)
            if self.blow.power != was:
                self.chain.board.tell("changed", f"the attack's power becomes {self.blow.power}")
        elif path[0] in _PLAYERS:
            self.chain.change_life(self._login(path[0]), amount)
        else:
            self._add_figure(self._in_reach(path[0]), path[1], amount)

    def members(self, group: Path, name: str, where: Parsed | None) -> Sequence[Any]:
        return [
            piece.id
            for piece in self.chain.group(self._this, allied=group == ("allies",))
            if not where or where.holds(replace(self, roles={**self.roles, name: piece.id}))
        ]

    def hit(self, path: Path, amount: int) -> None:
        if amount <= 0:
            return
        if path[0] in _PLAYERS:
            self.chain.change_life(self._login(path[0]), -amount)
        elif self._is_in_reach(path[0]):
            piece = self._piece(path[0])
            self.chain.wound(piece.id, held_to(amount, terms.MOST), self._slayer_of(piece))

    def reflect(self) -> None:
        assert self.blow
        self.blow.is_reflected = True

    def die(self, path: Path) -> None:
        piece = self._in_reach(path[0])
        self.chain.slay(piece.id, self._slayer_of(piece))

    def switch(self, mode: str) -> None:
        piece = self._in_reach("this")
        self.chain.board.put(piece._replace(program=piece.program._replace(mode=mode)))
        self.chain.board.tell("changed", f"{piece} is in the mode {mode}", piece.square)

    def _login(self, who: str) -> str:
        owner = self._this.owner
        return self.chain.board.duel.opponent(owner) if who == "opponent" else owner

    def _resource(self, path: Path) -> tuple[str, str] | None:
        """Whose it is, and which."""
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
        """One whose own trigger breaks it under an attack is slain by the attacker."""
        this = self._this.id
        return self.blow.striker if self.blow and piece.id == this else this

    def _is_in_reach(self, role: str) -> bool:
        piece = self.chain.board.pieces.get(self.roles[role])
        return piece is not None and not piece.boxed

    def _in_reach(self, role: str) -> Piece:
        if not self._is_in_reach(role):
            raise Absent
        return self._piece(role)

    def _figure(self, piece: Piece, name: str) -> object:
        if name == "distance":
            return distance(self._this.square, piece.square)
        if name in ("kind", "category", "level"):
            return getattr(piece.template, name)
        return getattr(piece, "attack_range" if name == "range" else name)

    def _add_resource(self, login: str, name: str, amount: int) -> None:
        board = self.chain.board
        was = board.sides[login].resources
        now = (resources.added if amount > 0 else resources.paid)(was, {name: abs(amount)})
        if change := resources.usable(now, name) - resources.usable(was, name):
            board.alter(login, resources=now)
            board.tell("resource", f"{login} {_gains(change)} {name}")

    def _add_figure(self, piece: Piece, name: str, amount: int) -> None:
        was = getattr(piece, name)
        if (now := held_to(was + amount, terms.MOST)) != was:
            changes: dict[str, Any] = {name: now}
            self.chain.board.put(piece._replace(**changes))
            told = f"{piece} {_gains(now - was)} {name}, and has {now}"
            self.chain.board.tell("changed", told, piece.square)
            self.chain.settle(piece.id, self._slayer_of(piece))


def _gains(change: int) -> str:
    return f"{'gains' if change > 0 else 'loses'} {abs(change)}"
