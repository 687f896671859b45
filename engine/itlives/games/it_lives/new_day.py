"""What happens in It Lives! when a new Nday begins."""

from itlives.games.it_lives import players
from itlives.games.it_lives.effect_context import trigger_for_all
from itlives.games.it_lives.state import ItLivesState
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome


def judge(state: ItLivesState, nday: int) -> Plan:
    """Return the plan that ends the old Nday, gives out Turns and then draws the Weather."""

    def play(outcome: Outcome) -> None:
        players.end_nday(state, outcome)
        state.nday = nday
        state.joined_today.clear()
        trigger_for_all("new-day", state, outcome)
        state.set_weather(outcome.choose(state.rulebook.possible_weathers, "the Weather"), outcome)
        trigger_for_all("weather", state, outcome)

    return Plan(play, needs_dice=True)
