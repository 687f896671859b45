"""Applies what a player does in the composer to their draft."""

from collections.abc import Sequence
from typing import Any

from itlives.games.sourcery.composer import options, tapping
from itlives.games.sourcery.composer.draft import PLAYER, Choice, ComposerState, Step, TurnDraft
from itlives.games.sourcery.composer.trial import Trial
from itlives.games.sourcery.duel.state import Duel
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal

_MAX_UNDOS = 40


def is_typing_fault(refusal: Refusal) -> bool:
    """Return whether a step is refused for its formula. It is then kept, to be corrected."""
    return "when" in refusal.at


class Editor:
    """Changes `work` in place, and keeps `trial` up to date with it."""

    def __init__(self, ledger: Ledger, duel: Duel, work: ComposerState) -> None:
        self._ledger, self._duel, self.work = ledger, duel, work
        self.trial = Trial(ledger, duel, work.drafts[-1])
        self.news = ""
        """Why the last action did less than was asked, or removed other steps."""
        if work.chosen.card not in duel.side(duel.awaited).cards:
            work.chosen = Choice(square=work.chosen.square)

    def act(self, action: Sequence[Any]) -> None:
        """Carry out an action: what a control has in `data-do`, and then any value of its own."""
        work, draft = self.work, self.work.drafts[-1]
        match action:
            case ["tap", square]:
                self._tap(square)
            case ["card", card]:
                work.chosen = Choice(card)
            case ["box", boxed]:
                work.chosen = work.chosen._replace(boxed=boxed)
            case ["close"]:
                work.chosen = Choice()
            case ["add", step] | ["tick", step, True]:
                self._edit(draft.with_step(Step(*step)))
            case ["remove", step] | ["tick", step, False]:
                self._edit(draft.without([Step(*step)]))
            case ["set", step, value]:
                self._edit(draft.with_step(Step(*step)._replace(value=value)))
            case ["type", step, value]:
                self._type(Step(*step)._replace(value=value))
            case ["sooner", step]:
                self._edit(draft.with_sooner(Step(*step)))
            case ["standing", standing]:
                self._edit(draft.without(draft.of_kind("guard"))._replace(standing=standing))
            case ["stage", stage]:
                work.chosen = Choice()
                self._edit(draft._replace(stage=stage))
            case ["say", words]:
                work.say = words
            case ["undo"] if len(work.drafts) > 1:
                work.drafts.pop()
                work.chosen = Choice()
                self.trial = Trial(self._ledger, self._duel, work.drafts[-1])

    def _tap(self, square: str) -> None:
        """Add the step that the tap asks for. If there is none, choose the piece on the square."""
        work, trial = self.work, self.trial
        step = tapping.step_for_tap(trial, work.chosen, square)
        refusal = options.refusal_of(trial, step) if step else None
        if step and not refusal:
            self._edit(work.drafts[-1].with_step(step))
            spells = {spell.square for spell in options.unaimed_spells(self.trial)}
            work.chosen = Choice(square=square if square in spells else "")
        elif trial.board.piece_on(square):
            work.chosen = Choice(square="" if square == work.chosen.square else square)
        elif step and refusal and step.kind in ("place", "march") and square != PLAYER:
            self.news = tapping.cause(refusal)
        else:
            work.chosen = Choice()

    def _type(self, step: Step) -> None:
        """Typing alters the last draft, so that Undo does not go letter by letter."""
        drafts = self.work.drafts
        draft = drafts[-1].with_step(step)
        if len(drafts) > 1 and any(map(step.replaces, drafts[-1].steps)):
            drafts.pop()
        self._edit(draft)

    def _edit(self, draft: TurnDraft) -> None:
        """Make `draft` the current one, without the steps that it has made illegal."""
        was = self.trial
        trial = self.trial = Trial(self._ledger, self._duel, draft)
        dropped = {step: why for step, why in trial.refused.items() if not is_typing_fault(why)}
        if dropped:
            count = "a step" if len(dropped) == 1 else f"{len(dropped)} steps"
            self.news = f"That took out {count}. {tapping.cause(next(iter(dropped.values())))}"
        trial.draft = draft.without(dropped)._replace(stage=trial.stage)
        if trial.draft != self.work.drafts[-1]:
            self.work.drafts = [*self.work.drafts, trial.draft][-_MAX_UNDOS:]
        # The chosen piece may have been taken back, or sent back to the square that it left.
        if not trial.board.piece_on(self.work.chosen.square):
            square = was.first_square(self.work.chosen.square)
            chosen = square if trial.board.piece_on(square) else ""
            self.work.chosen = self.work.chosen._replace(square=chosen)
