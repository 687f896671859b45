"""A chain of triggers: everything that follows from one attack, button or start of turn."""

from collections.abc import Iterator
from typing import Any

from itlives.games.sourcery import constants
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.effect_context import Strike, TriggerContext
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.field import distance
from itlives.games.sourcery.pieces.programs import ProgrammedTrigger
from itlives.games.sourcery.pieces.vocabulary import condition_steps
from itlives.rules import effects, limits, work
from itlives.rules.limits import clamp


class TriggerChain:
    """Fires triggers, and applies the damage and deaths that set off further ones.

    The chain is cut short when too many triggers have set each other off, or when the chain or its
    phase has taken too many steps. So triggers can't loop forever.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.is_cut = False
        self._dead_pieces: dict[int, Piece] = {}
        self._depth = 0
        self._step_limit = min(board.steps_used + limits.STEPS, constants.MAX_PHASE_STEPS)

    def piece(self, piece_id: int) -> Piece:
        """Return a piece as it is now or, if it died in this chain, as it was then."""
        return self.board.pieces.get(piece_id) or self._dead_pieces[piece_id]

    def fire(
        self, piece_id: int, event: str, foe: int | None = None, strike: Strike | None = None
    ) -> None:
        """Try each of a piece's triggers on `event`, in order. `foe` is the other piece's id."""
        for programmed in self.piece(piece_id).program.triggers:
            if event == "turn-start" and self.board.is_decided:
                return
            is_there = piece_id in self.board.pieces or event == "dying"
            if programmed.trigger.spec.on == event and is_there and not self.piece(piece_id).boxed:
                self.try_trigger(piece_id, programmed, foe, strike)

    def try_trigger(
        self, piece_id: int, programmed: ProgrammedTrigger, foe: int | None, strike: Strike | None
    ) -> bool:
        """Fire a trigger at the first target that meets its conditions. Return True if it did."""
        board, piece, spec = self.board, self.piece(piece_id), programmed.trigger.spec
        conditions = list(filter(None, (spec.while_, programmed.when)))
        roles: dict[str, Any] = {"this": piece_id, "foe": foe}
        for target in self._targets(piece, programmed):
            if self._reached_limit():
                return False
            context = TriggerContext(self, roles | {"target": target}, strike)
            board.steps += sum(map(condition_steps, conditions))
            if all(condition.holds(context) for condition in conditions):
                break
        else:
            return False
        targets = [] if target is None else [self.piece(target)]
        at = "".join(f" at {other}" for other in targets)
        squares = (other.square for other in (piece, *targets))
        board.add_line("fired", f'{piece} fires "{programmed.trigger.name}"{at}', *squares)
        board.steps += programmed.trigger.steps
        self._depth += 1
        with board.consequences():
            effects.play(spec.effects, context)
        self._depth -= 1
        return True

    def deal_damage(self, piece_id: int, amount: int, slayer_id: int) -> None:
        """Damage a piece. If that kills it, `slayer_id` has slain it."""
        piece = self.board.pieces[piece_id]
        damage = min(piece.damage + amount, constants.MAX_VALUE)
        piece = self.board.put(piece._replace(damage=damage))
        total = f", {piece.damage} in all," if piece.damage > amount else ""
        text = f"{piece} takes {amount} damage{total} against a defense of {piece.defense}"
        self.board.add_line("damaged", text, piece.square)
        self.slay_if_dead(piece_id, slayer_id)

    def slay_if_dead(self, piece_id: int, slayer_id: int) -> None:
        """Slay a piece if its damage has reached its defense."""
        piece = self.board.pieces[piece_id]
        if piece.damage >= piece.defense:
            self.slay(piece_id, slayer_id)

    def slay(self, piece_id: int, slayer_id: int) -> None:
        """Remove a piece from the field. Its `dying` triggers fire, then its slayer's `slaying`."""
        piece = self._dead_pieces[piece_id] = self.board.pieces.pop(piece_id)
        self.board.add_line("slain", f"{piece} dies", piece.square)
        slayer = None if slayer_id == piece_id else slayer_id
        self.fire(piece_id, "dying", slayer)
        if slayer is not None:
            self.fire(slayer, "slaying", piece_id)

    def change_life(self, login: str, amount: int) -> None:
        """Add to a player's life. A player at 0 stays there, although the chain continues."""
        was = self.board.sides[login].life
        now = clamp(was + amount, constants.MAX_VALUE)
        if was and now != was:
            self.board.update_side(login, life=now)
            change = f"{'gains' if now > was else 'loses'} {abs(now - was)} life"
            self.board.add_line("life", f"{login} {change}, and has {now}")

    def _reached_limit(self) -> bool:
        """Return whether the chain must stop, and report that the first time."""
        reached = self._depth >= limits.CHAIN or self.board.steps_used >= self._step_limit
        if reached and not self.is_cut:
            self.is_cut = True
            self.board.add_line(
                "cut", "the chain has reached its limit, so a trigger does not fire"
            )
        return reached

    def _targets(self, piece: Piece, programmed: ProgrammedTrigger) -> Iterator[int | None]:
        """Yield the ids of the targets to try, or just None if the trigger takes no target.

        They are ranked by the owner's preference, then by distance, and then by age.
        """
        spec = programmed.trigger.spec
        if spec.target is None:
            yield None
            return

        def rank(other: Piece) -> tuple[int, int]:
            ranks = {"weakest": other.defense - other.damage, "strongest": -other.attack}
            first = ranks.get(str(programmed.target), other.id != programmed.target)
            return first, distance(piece.square, other.square)

        others = self.pieces_in_group(piece, allied=spec.target == "ally")
        near = (other for other in others if distance(piece.square, other.square) <= spec.within)
        yield from (other.id for other in sorted(near, key=rank))

    def pieces_in_group(self, piece: Piece, allied: bool) -> list[Piece]:
        """Return a piece's allies or its enemies. Boxed pieces are hidden from triggers."""
        work.spend(work.MEMBER * len(self.board.pieces))
        return [
            other
            for other in self.board.pieces.values()
            if (other.owner == piece.owner) == allied and other.id != piece.id and not other.boxed
        ]
