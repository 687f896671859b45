"""The settings that a player can give a piece now, and their standing blockers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from itlives.games.sourcery.composer import options
from itlives.games.sourcery.composer.draft import PLAYER, Kind, Step
from itlives.games.sourcery.composer.trial import CHOSEN, Trial
from itlives.games.sourcery.duel.state import ALL, ASK, NONE, Piece
from itlives.games.sourcery.pieces.programs import PREFERENCES, ProgrammedTrigger
from itlives.games.sourcery.state_json import written_guard
from itlives.rules.words import upper_first

# Ready-made conditions: the name that the trigger must have, the formula, and its label.
_CONDITIONS = (
    ("foe", "foe.kind == creature", "if the foe is a creature"),
    ("foe", "foe.defense > this.attack", "if the foe's defense is above its attack"),
    ("power", "power >= 3", "if the attack's power is 3 or more"),
    ("target", "target.kind == creature", "at a creature"),
    ("target", "target.kind == generator", "at a generator"),
    ("player", "player.life > 5", "while I have over 5 life"),
    ("opponent", "opponent.life <= 5", "once my opponent has 5 life or less"),
    ("energy", "energy >= 3", "while I have 3 energy or more"),
    ("mana", "mana >= 3", "while I have 3 mana or more"),
)
_STANDING = {
    ASK: "Ask me each time",
    ALL: "Every piece blocks attacks on me",
    NONE: "Never block",
    CHOSEN: "The pieces that I choose block",
}


class Select(NamedTuple):
    """A list to choose from. `step` has the value that is chosen now."""

    step: Step
    labels: dict[str, str]


class TriggerSettings(NamedTuple):
    name: str
    target: Select | None
    when: Select
    fault: str
    """Why the condition that the player typed is refused."""
    sooner: tuple[Step, str] | None
    """The step that makes it fire before another trigger, and that trigger's name."""


class PieceSettings(NamedTuple):
    mode: Select | None
    triggers: Sequence[TriggerSettings]


class GuardChoice(NamedTuple):
    piece: Piece
    step: Step
    protected: Select | None
    """What it could protect, if it has been chosen to block."""


def named(piece: Piece) -> str:
    return f"{piece.template.name} on {piece.square}"


def piece_settings(trial: Trial, piece: Piece) -> PieceSettings | None:
    """Return what can be set on one of the player's pieces, or None if nothing can."""
    kind: Kind = "program" if trial.stage == "begin-turn" else "reprogram"
    base, modes = Step(kind, trial.first_square(piece.square)), piece.template.modes
    step = base._replace(value=piece.program.mode or "", option="mode")
    has_modes = len(modes) > 1 and _allows(trial, step)
    mode = Select(step, {name: upper_first(name) for name in modes}) if has_modes else None
    triggers = list(_trigger_settings(trial, piece, base))
    return PieceSettings(mode, triggers) if mode or triggers else None


def _allows(trial: Trial, step: Step) -> bool:
    return trial.allows(trial.after[step.kind], step)


def _trigger_settings(trial: Trial, piece: Piece, base: Step) -> Iterator[TriggerSettings]:
    for programmed in piece.program.triggers:
        name, spec = programmed.trigger.name, programmed.trigger.spec
        blank = base._replace(option="when", trigger=name)
        current = blank._replace(value=programmed.when.text if programmed.when else "")
        when = next(filter(blank.replaces, trial.draft.steps), current)
        # A button needs no condition, because it fires only when it is pressed.
        is_useful = spec.on != "button" or spec.target or when.value or when != current
        if is_useful and _allows(trial, blank):
            yield TriggerSettings(
                name,
                _targets(trial, programmed, blank._replace(option="target")),
                Select(when, _conditions(programmed, when.value)),
                trial.refused[when].reason if when in trial.refused else "",
                _sooner(trial, piece, programmed, base),
            )


def _conditions(programmed: ProgrammedTrigger, current: str) -> dict[str, str]:
    known = programmed.trigger.names.kinds
    labels = {text: f"only {words}" for name, text, words in _CONDITIONS if name in known}
    labels = {"": "whenever it can", **labels}
    return labels if current in labels else {**labels, current: f"only when {current}"}


def _targets(trial: Trial, programmed: ProgrammedTrigger, step: Step) -> Select | None:
    if not _allows(trial, step._replace(value=PREFERENCES[0])):
        return None
    labels, current = {word: f"the {word}" for word in PREFERENCES}, str(programmed.target)
    for piece in trial.board.pieces.values():
        square = trial.first_square(piece.square)
        if _allows(trial, step._replace(value=square)):
            labels[square] = named(piece)
            current = square if piece.id == programmed.target else current
    return Select(step._replace(value=current), labels)


def _sooner(
    trial: Trial, piece: Piece, programmed: ProgrammedTrigger, base: Step
) -> tuple[Step, str] | None:
    """Return the setting that puts a trigger before the previous one on the same event."""
    triggers, event = piece.program.triggers, programmed.trigger.spec.on
    earlier = triggers[: triggers.index(programmed)]
    rivals = [other.trigger.name for other in earlier if other.trigger.spec.on == event]
    if not rivals or event == "button":
        return None
    names = [other.trigger.name for other in triggers if other is not programmed]
    names.insert(names.index(rivals[-1]), programmed.trigger.name)
    step = base._replace(value=", ".join(names), option="order")
    return (step, rivals[-1]) if _allows(trial, step) else None


def standing_labels(trial: Trial) -> dict[str, str]:
    """Return the ways to answer attacks, by the draft's word for each."""
    board = trial.before["guard"]
    now = written_guard(board.active, list(board.pieces.values()))
    words = _STANDING[now].lower() if isinstance(now, str) else ", ".join(now) or "nothing blocks"
    others = {word: label for word, label in _STANDING.items() if word != now}
    return {"": f"As before: {words}", **others}


def guard_choices(trial: Trial) -> Iterator[GuardChoice]:
    """Yield the pieces that could be standing blockers."""
    board, pieces = trial.before["guard"], options.own_pieces(trial)
    labels = {"": "for anything in its range", PLAYER: "for me"}
    labels |= {trial.first_square(piece.square): f"for {named(piece)}" for piece in pieces}
    for piece in pieces:
        step = Step("guard", trial.first_square(piece.square))
        if chosen := next(filter(step.replaces, trial.steps("guard")), None):
            legal = (value for value in labels if trial.allows(board, step._replace(value=value)))
            yield GuardChoice(piece, chosen, Select(chosen, {each: labels[each] for each in legal}))
        elif trial.allows(board, step):
            yield GuardChoice(piece, step, None)
