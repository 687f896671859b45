"""All that follows from one attack, one button or one piece's start of turn."""

from collections.abc import Iterator
from typing import Any

from itlives.games.sourcery import terms
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.scene import Blow, Scene
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.field import distance
from itlives.games.sourcery.pieces.programs import Armed
from itlives.language import effects, limits, work
from itlives.language.limits import held_to


class Chain:
    """It is cut short after so many triggers in a row, or steps of its own or of its phase's."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.is_cut = False
        self._fallen: dict[int, Piece] = {}
        self._links = 0
        self._allowed = min(board.effort + limits.STEPS, terms.PHASE_STEPS)

    def piece(self, number: int) -> Piece:
        """As it is, or as it was when it fell."""
        return self.board.pieces.get(number) or self._fallen[number]

    def fire(
        self, number: int, event: str, foe: int | None = None, blow: Blow | None = None
    ) -> None:
        for armed in self.piece(number).program.triggers:
            if event == "turn-start" and self.board.is_decided:
                return
            is_there = number in self.board.pieces or event == "dying"
            if armed.trigger.form.on == event and is_there and not self.piece(number).boxed:
                self.set_off(number, armed, foe, blow)

    def set_off(self, number: int, armed: Armed, foe: int | None, blow: Blow | None) -> bool:
        """False if it does not fire."""
        board, piece, form = self.board, self.piece(number), armed.trigger.form
        conditions = [each for each in (form.while_, armed.when) if each]
        roles: dict[str, Any] = {"this": number, "foe": foe}
        for target in self._targets(piece, armed):
            if self._is_spent():
                return False
            scene = Scene(self, roles | {"target": target}, blow)
            board.steps += sum(each.size for each in conditions)
            if all(each.holds(scene) for each in conditions):
                break
        else:
            return False
        aim = [] if target is None else [self.piece(target)]
        at = "".join(f" at {each}" for each in aim)
        squares = (each.square for each in (piece, *aim))
        board.tell("fired", f'{piece} fires "{armed.trigger.name}"{at}', *squares)
        board.steps += armed.trigger.steps
        self._links += 1
        with board.following():
            effects.play(form.effects, scene)
        self._links -= 1
        return True

    def wound(self, number: int, amount: int, by: int) -> None:
        piece = self.board.pieces[number]
        piece = self.board.put(piece._replace(damage=min(piece.damage + amount, terms.MOST)))
        total = f", {piece.damage} in all," if piece.damage > amount else ""
        told = f"{piece} takes {amount} damage{total} against a defense of {piece.defense}"
        self.board.tell("damaged", told, piece.square)
        self.settle(number, by)

    def settle(self, number: int, by: int) -> None:
        piece = self.board.pieces[number]
        if piece.damage >= piece.defense:
            self.slay(number, by)

    def slay(self, number: int, by: int) -> None:
        """Its own triggers fire first, and then its slayer's."""
        piece = self._fallen[number] = self.board.pieces.pop(number)
        self.board.tell("slain", f"{piece} dies", piece.square)
        slayer = None if by == number else by
        self.fire(number, "dying", slayer)
        if slayer is not None:
            self.fire(slayer, "slaying", number)

    def change_life(self, login: str, amount: int) -> None:
        """Whoever has fallen stays fallen, though the chain goes on."""
        was = self.board.sides[login].life
        now = held_to(was + amount, terms.MOST)
        if was and now != was:
            self.board.alter(login, life=now)
            change = f"{'gains' if now > was else 'loses'} {abs(now - was)} life"
            self.board.tell("life", f"{login} {change}, and has {now}")

    def _is_spent(self) -> bool:
        is_spent = self._links >= limits.CHAIN or self.board.effort >= self._allowed
        if is_spent and not self.is_cut:
            self.is_cut = True
            self.board.tell("cut", "the chain has reached its limit, so a trigger does not fire")
        return is_spent

    def _targets(self, piece: Piece, armed: Armed) -> Iterator[int | None]:
        """In the order in which its owner would have them tried, and then the nearer and older."""
        form = armed.trigger.form
        if form.target is None:
            yield None
            return

        def rank(other: Piece) -> tuple[int, int]:
            ranks = {"weakest": other.defense - other.damage, "strongest": -other.attack}
            first = ranks.get(str(armed.target), other.id != armed.target)
            return first, distance(piece.square, other.square)

        others = self.group(piece, allied=form.target == "ally")
        near = (each for each in others if distance(piece.square, each.square) <= form.within)
        yield from (each.id for each in sorted(near, key=rank))

    def group(self, piece: Piece, allied: bool) -> list[Piece]:
        """Its allies or its enemies. No trigger finds a piece in a box."""
        work.spend(work.MEMBER * len(self.board.pieces))
        return [
            other
            for other in self.board.pieces.values()
            if (other.owner == piece.owner) == allied and other.id != piece.id and not other.boxed
        ]
