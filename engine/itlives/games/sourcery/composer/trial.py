"""Plays a draft on a copy of the duel, and tries further steps on the result."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from itlives.games.sourcery.composer.draft import Kind, Step, TurnDraft
from itlives.games.sourcery.duel import attacking, placing, turn_end
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.programming import program
from itlives.games.sourcery.duel.state import Duel, Ending, ReportLine, Stage
from itlives.games.sourcery.duel.steps import StepRefusal
from itlives.games.sourcery.pieces.programs import ALWAYS
from itlives.games.sourcery.state import sourcery_of
from itlives.ledger import dice, judging, landing
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal

GAME = "sourcery"
CHOSEN = "chosen"
"""The `standing` of a draft whose standing blockers are its `guard` steps."""


def _attack(board: Board, written: Sequence[str]) -> None:
    try:
        attacking.read_attacks(board, written)
    except Refusal as refusal:
        # A spell is placed before it is aimed. The whole Move is judged later.
        if refusal.code != "unaimed-spell":
            raise
    attacking.declare(board, board.attacks)


def _program_before_battle(board: Board, written: Sequence[Any]) -> None:
    program(board, written, [attack.attacker for attack in board.attacks])


_PLAY: dict[Kind, Callable[[Board, Sequence[Any]], object]] = {
    "place": placing.place,
    "attack": _attack,
    "program": _program_before_battle,
    "blockers": attacking.block,
    "march": turn_end.march,
    "open": turn_end.open_boxes,
    "reprogram": lambda board, written: program(board, written, None),
    "press": turn_end.press,
    "guard": attacking.set_standing_blockers,
}
KINDS: dict[Stage, tuple[Kind, ...]] = {
    "begin-turn": ("place", "attack", "program"),
    "block": ("blockers",),
    "end-turn": ("march", "open", "reprogram", "press", "guard"),
}
"""The kinds of step in each Move, in the order in which they play."""


class PlayedStep(NamedTuple):
    step: Step
    lines: Sequence[ReportLine]
    """The engine's report of the step, and then of its consequences."""


class TurnResult(NamedTuple):
    """The result of judging and playing one whole Move, under all the rules in force."""

    keys: dict[str, Any]
    refusal: Refusal | None = None
    duel: Duel | None = None
    """The duel after the Move."""
    needs_dice: bool = False

    @property
    def ending(self) -> Ending | None:
        return self.duel.ending if self.duel else None


class Trial:
    """A draft after it has been played. Steps that the engine refuses are left out."""

    def __init__(self, ledger: Ledger, duel: Duel, draft: TurnDraft) -> None:
        self.duel, self.login, self.draft = duel, duel.awaited, draft
        self.board = Board(duel, ledger.nday)
        """The board after the steps of the Move that is being written, before any battle."""
        self.before: dict[Kind, Board] = {}
        self.after: dict[Kind, Board] = {}
        self.played: list[PlayedStep] = []
        self.refused: dict[Step, Refusal] = {}
        self.marches: dict[str, str] = {}
        self.verdicts: dict[Stage, TurnResult] = {}
        self._ledger = ledger.copy()
        self.stage = duel.stage
        self._play_move()
        if draft.stage == "end-turn" and self.can_go_on:
            assert self.verdict.duel
            self.board, self.stage = Board(self.verdict.duel, ledger.nday), "end-turn"
            self._play_move()

    @property
    def verdict(self) -> TurnResult:
        """The verdict on the Move that is being written."""
        return self.verdicts[self.stage]

    @property
    def can_go_on(self) -> bool:
        """Whether the player's `end-turn` can follow in the same file."""
        after = self.verdict.duel
        is_due = after is not None and not after.ending and after.stage == "end-turn"
        return self.stage == "begin-turn" and is_due

    def steps(self, kind: Kind) -> list[Step]:
        return [played.step for played in self.played if played.step.kind == kind]

    def first_square(self, square: str) -> str:
        """Return the square by which steps name the piece that is now on `square`."""
        return next((start for start, end in self.marches.items() if end == square), square)

    def attempt(self, board: Board, *steps: Step) -> Board | Refusal:
        """Play steps of one kind on a copy of `board`. Return that copy, or why one is illegal."""
        try:
            return self._play(board, steps[0].kind, steps)
        except Refusal as refusal:
            return refusal.of_step if isinstance(refusal, StepRefusal) else refusal

    def allows(self, board: Board, *steps: Step) -> bool:
        return isinstance(self.attempt(board, *steps), Board)

    def _play(self, board: Board, kind: Kind, steps: Sequence[Step]) -> Board:
        board = board.copy()
        _PLAY[kind](board, [self._written(step) for step in steps])
        return board

    def _play_move(self) -> None:
        duel = self.duel
        keys: dict[str, Any] = {"game": GAME, "move": self.stage}
        keys |= {"duel": str(duel.number), "turn": str(duel.turn)}
        for kind in KINDS[self.stage]:
            self.before[kind] = self.board
            steps = self._play_legal_steps(kind)
            self.after[kind] = self.board
            if kind == "march":
                self.marches = {step.square: step.value for step in steps}
            if steps:
                keys["program" if kind == "reprogram" else kind] = list(map(self._written, steps))
        if self.stage == "end-turn" and self.draft.standing:
            keys.setdefault("guard", self.draft.standing.replace(CHOSEN, "none"))
        self.verdicts[self.stage] = self._judge(keys)

    def _play_legal_steps(self, kind: Kind) -> list[Step]:
        steps = self.draft.of_kind(kind)
        while True:
            try:
                self.board = self._play(self.board, kind, steps)
                break
            except StepRefusal as refusal:
                self.refused[steps.pop(refusal.index)] = refusal.of_step
            except Refusal as refusal:  # There are too many steps.
                self.refused[steps.pop()] = refusal
        reports: list[list[ReportLine]] = []
        for line in self.board.lines:
            if line.depth == 0:
                reports.append([])
            reports[-1].append(line)
        # A button has no report if an earlier one has decided the duel. It is then left out.
        self.played += map(PlayedStep, steps, reports)
        return steps[: len(reports)]

    def _written(self, step: Step) -> Any:
        """Return a step as it is written in a Move."""
        kind, square, value, option, trigger = step
        moved = self.marches.get(square, square)
        match kind:
            case "place":
                return f"{value} on {square} {option}".strip()
            case "attack":
                return f"{square} at {value}"
            case "blockers":
                return f"{value} against {square}"
            case "march":
                return f"{square} to {value}"
            case "press":
                return f"{value} on {moved}"
            case "open" | "guard":
                return f"{moved} for {self.marches.get(value, value)}" if value else moved
        text = self.marches.get(value, value) if option == "target" else value.strip() or ALWAYS
        return {"piece": moved, **({"trigger": trigger} if trigger else {}), option: text}

    def _judge(self, keys: dict[str, Any]) -> TurnResult:
        """Play a Move on the copy of the ledger. No die can change what happens on the field."""
        draft = landing.Draft(1, {"player": self.login, **keys}, {}, self.login, self.stage, GAME)
        entry = Entry(0, "", 0, "", 1, self.login, self.stage)
        try:
            plan = judging.judge(self._ledger, draft, entry)
        except Refusal as refusal:
            return TurnResult(keys, refusal)
        judging.carry_out(self._ledger, entry, plan, Outcome(dice.source("sample", "", 0)))
        game = sourcery_of(self._ledger)
        after = game.running.get(self.duel.number) or game.past[-1]
        return TurnResult(keys, None, after, plan.needs_dice)
