"""Says how a Round ended, so that no page claims that a goal was met when it was not."""

from typing import NamedTuple

from itlives.games.it_lives.scope import PlayerScope
from itlives.games.it_lives.state import Round
from itlives.rules.words import names_or_count


class RoundVerdict(NamedTuple):
    """A sentence on how a Round ended, in two parts so that a page can link to the winners."""

    round: Round
    opening: str
    """A format string with `{winners}` and `{round}`. Players' text goes only in `rest`."""
    rest: str = ""

    @property
    def sentence(self) -> str:
        winners = names_or_count(self.round.winners, "doctors")
        opening = self.opening.format(winners=winners, round=f"Round {self.round.number}")
        return f"{opening}{self.rest}."


def verdict_of(round_: Round) -> RoundVerdict | None:
    """Return how a Round ended, or None if it is running."""
    state = round_.final_state
    if not state or not round_.ending:
        return None
    is_goal_met = any(
        goal.holds(PlayerScope(state, login)) for goal in round_.win for login in round_.winners
    )
    if round_.ending == "called":
        if not round_.winners:
            return RoundVerdict(round_, "The Shelley ended {round} with no winner")
        if not round_.win:
            return RoundVerdict(round_, "The Shelley judged that {winners} won {round}")
        unmet = "" if is_goal_met else ", who had not met its goal"
        return RoundVerdict(round_, "The Shelley awarded {round} to {winners}", unmet)
    if round_.ending == "won":
        reads_rivals = any("rivals" in path for goal in round_.win for path in goal.paths)
        is_last = reads_rivals and len(state.players) == 1
        how = " as the only remaining player" if is_last else " by meeting its goal"
        return RoundVerdict(round_, "{winners} won {round}", how)
    cause = f'the ending "{state.rulebook.endings[round_.ending].title}"'
    if not round_.winners:
        return RoundVerdict(round_, "{round} ended with no winner", f", by {cause}")
    unmet = ", without meeting its goal" if round_.win and not is_goal_met else ""
    return RoundVerdict(round_, "{winners} won {round}", f" by {cause}{unmet}")
