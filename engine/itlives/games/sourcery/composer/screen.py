"""All that `sourcery/composer.html` shows of a draft."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from itlives.games.sourcery.composer import options, settings, tapping
from itlives.games.sourcery.composer.draft import Step
from itlives.games.sourcery.composer.editing import Editor, is_typing_fault
from itlives.games.sourcery.composer.trial import CHOSEN, KINDS, PlayedStep
from itlives.games.sourcery.duel import placing
from itlives.games.sourcery.duel.state import Piece, ReportLine
from itlives.games.sourcery.field import NORTH, SQUARES
from itlives.games.sourcery.pages import tokens
from itlives.games.sourcery.pieces.template import Template
from itlives.rules.refusal import Refusal

_MOVE_NAMES = {
    "begin-turn": "the first half",
    "block": "your blockers",
    "end-turn": "the turn's end",
}


class Card(NamedTuple):
    template: Template
    left: int
    why_not: str


class Incoming(NamedTuple):
    """An attack that the player may block."""

    attacker: Piece
    target: Piece | None
    blocker: Piece | None
    can_be_blocked: bool


class Button(NamedTuple):
    key: str
    """The same for a button and the one that undoes it, so that the focus stays."""
    label: str
    action: Sequence[object]
    why_not: str = ""


class Screen:
    def __init__(self, editor: Editor) -> None:
        self.work, self.trial, self.news = editor.work, editor.trial, editor.news
        trial, chosen = self.trial, self.work.chosen
        self.board, self.stage = trial.board, trial.stage
        self.own = self.board.sides[trial.login]
        self.other = self.board.sides[trial.duel.opponent(trial.login)]
        self.is_turned = self.own.back_row == NORTH
        self.taps = tapping.taps_for(trial, chosen)
        self.piece = self.board.piece_on(chosen.square)
        self.card = self._unplaced(chosen.card) if chosen.card else None

    def _unplaced(self, name: str) -> Piece:
        template = self.trial.duel.rulebook.templates[name]
        program = placing.program_from_deck(self.board, template)
        return tokens.unplaced(template)._replace(program=program)

    @property
    def prompt(self) -> str:
        if self.news or self.taps.prompt:
            return self.news or self.taps.prompt
        if self.stage == "block":
            return "Tap an attack, and then a piece to block it. Or block nothing."
        if self.stage == "end-turn":
            return "Tap a piece of yours to move it, open its box or program it."
        trial, ways = self.trial, []
        if (left := self.placements_left) and any(not card.why_not for card in self.hand):
            count = f"{left} more" if trial.steps("place") else f"up to {left}"
            ways.append(f"a card to place it ({count})")
        squares = (piece.square for piece in options.own_pieces(trial))
        if any(options.can_attack(trial, trial.after["attack"], square) for square in squares):
            ways.append("a piece of yours to attack")
        return f"Tap {', or '.join(ways)}." if ways else "You can't place or attack any more."

    # The field.

    @property
    def squares(self) -> dict[str, tuple[str, str]]:
        """The class and the label of each square."""
        pieces = tokens.by_square(self.board.position)
        marks = {}
        for square in SQUARES:
            mark, label = "", square
            if piece := pieces.get(square):
                whose = "your" if piece.owner == self.own.login else f"{piece.owner}'s"
                label += f", {whose} {piece.template.name}{' in a box' * piece.boxed}"
            if piece and piece is self.piece:
                mark, label = "il-chosen", f"{label}, chosen"
            if square in self.taps.steps:
                mark, label = "il-open", f"{label}: {self.taps.words}"
            marks[square] = mark, label
        return marks

    @property
    def march_arrows(self) -> list[tokens.Arrow]:
        return [tokens.march_arrow(*ends, self.is_turned) for ends in self.trial.marches.items()]

    # Beside the field.

    @property
    def placements_left(self) -> int:
        return self.trial.duel.rulebook.placing.placements - len(self.trial.steps("place"))

    @cached_property
    def hand(self) -> list[Card]:
        """The cards that the player held as the turn began, generators and cheap ones first."""
        duel, cards = self.trial.duel, []
        for name in duel.side(self.own.login).cards:
            template, refusal = (
                duel.rulebook.templates[name],
                options.placing_refusal(self.trial, name),
            )
            cards.append(Card(template, self.own.cards.get(name, 0), _cause(refusal)))
        return sorted(cards, key=lambda card: _hand_order(card.template))

    @property
    def box_why_not(self) -> str | None:
        """Why the chosen card can't be boxed now. None means that no box is offered."""
        refusal = options.placing_refusal(self.trial, self.work.chosen.card, boxed=True)
        if refusal and (refusal.code == "in-a-box" or not self.taps.steps):
            return None
        return _cause(refusal)

    @property
    def incoming(self) -> Iterator[Incoming]:
        pieces, own = self.board.pieces, options.own_pieces(self.trial)
        for attacker_id, target, blocker in self.board.attacks:
            attacker = pieces[attacker_id]
            steps = (Step("blockers", attacker.square, piece.square) for piece in own)
            is_open = not blocker and any(self.trial.allows(self.board, step) for step in steps)
            yield Incoming(attacker, pieces.get(target or 0), pieces.get(blocker or 0), is_open)

    @property
    def _own_piece(self) -> Piece | None:
        """The chosen piece, if the player can give it orders now."""
        is_own = self.piece and self.piece.owner == self.own.login
        return self.piece if is_own and self.stage != "block" else None

    @property
    def piece_buttons(self) -> Iterator[Button]:
        if not (piece := self._own_piece):
            return
        trial, square = self.trial, self.trial.first_square(piece.square)
        steps = [played.step for played in trial.played if self.is_editable(played)]
        for step in (step for step in steps if step.square == square):
            undoing = {
                "place": f"Take back the {step.value}",
                "attack": "Call off its attack",
                "march": f"Stay on {square}",
                "open": "Leave it in its box",
                "press": f"Don't press “{step.value}”",
            }
            if step.kind in undoing:
                yield Button(f"{step.kind} {step.value}", undoing[step.kind], ["remove", step])
        if self.stage != "end-turn":
            return
        if trial.allows(trial.after["open"], Step("open", square)):
            yield Button("open ", "Open its box", ["add", Step("open", square)])
        for trigger in (programmed.trigger for programmed in piece.program.triggers):
            step = Step("press", square, trigger.name)
            if trigger.spec.on == "button" and step not in steps:
                result = trial.attempt(trial.after["press"], step)
                why_not = _cause(result) if isinstance(result, Refusal) else ""
                label = f"Press “{trigger.name}”"
                yield Button(f"press {trigger.name}", label, ["add", step], why_not)

    @property
    def piece_settings(self) -> settings.PieceSettings | None:
        return settings.piece_settings(self.trial, self._own_piece) if self._own_piece else None

    @property
    def standing_labels(self) -> dict[str, str]:
        return settings.standing_labels(self.trial)

    @property
    def guard_choices(self) -> list[settings.GuardChoice] | None:
        is_choosing = self.trial.draft.standing == CHOSEN
        return list(settings.guard_choices(self.trial)) if is_choosing else None

    # The steps so far, and what they lead to.

    def is_editable(self, played: PlayedStep) -> bool:
        return played.step.kind in KINDS[self.stage]

    @property
    def steps_around_battle(self) -> tuple[list[PlayedStep], list[PlayedStep]]:
        played = self.trial.played
        count = sum(each.step.kind not in KINDS["end-turn"] for each in played)
        return played[:count], played[count:]

    @property
    def battle(self) -> list[ReportLine]:
        """The report of the battle that the draft's first Move leads to, if it is fought."""
        start = self.trial.duel
        after = self.trial.verdicts[start.stage].duel
        reports = after.reports[len(start.reports) :] if after else ()
        return [
            line for report in reports if report.kind == "battle-fought" for line in report.lines
        ]

    @property
    def faults(self) -> dict[Step, str]:
        """The conditions that the player must correct or remove, each with the reason."""
        refused = self.trial.refused.items()
        return {step: why.reason for step, why in refused if is_typing_fault(why)}

    @property
    def obstacle(self) -> str:
        """Why the Move that is being written would be refused."""
        refusal = self.trial.verdict.refusal
        if refusal and refusal.code == "unaimed-spell":
            return f"{refusal.first_sentence} Aim it, or take it back."
        return refusal.reason if refusal else ""

    @property
    def is_ready(self) -> bool:
        return not self.obstacle and not self.faults

    def outbox_move(self) -> dict[str, Any]:
        """Return the draft as the page's outbox holds it."""
        trial, say = self.trial, self.work.say.strip()
        keys, *further = (verdict.keys for verdict in trial.verdicts.values())
        what = "your whole turn" if further else _MOVE_NAMES[self.stage]
        return {
            "title": f"Duel {trial.duel.number}, turn {trial.duel.turn}: {what}",
            "keys": keys | ({"say": say} if say else {}),
            "further": further,
            "said": " ".join(played.lines[0].text for played in trial.played) or "You do nothing.",
        }


def _cause(refusal: Refusal | None) -> str:
    return tapping.cause(refusal) if refusal else ""


def _hand_order(template: Template) -> tuple[bool, int, str]:
    return template.kind != "generator", sum(template.cost.values()), template.name
