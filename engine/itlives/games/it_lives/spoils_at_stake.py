"""The rule "Spoils at stake": the owner of a Dead Creature must give rivals time to sack it."""

from itlives.games.it_lives.scope import figures
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.rules.refusal import Refusal

RULE = "spoils-at-stake"

_NDAYS_TO_WAIT = 2
"""The Nday on which the Creature died must end, and then one whole Nday must pass."""


def is_at_stake(state: ItLivesState, player: Player) -> bool:
    """Return whether the player must still wait, so that rivals can sack their Lab."""
    if not state.rulebook.enforces(RULE):
        return False
    ndays = _ndays_dead(player)
    return ndays < _NDAYS_TO_WAIT and (ndays > 0 or figures(state, player).status == "dead")


def count_nday(state: ItLivesState) -> None:
    """Count the Nday that is ending for each Creature that is Dead."""
    if state.rulebook.enforces(RULE):
        for player in state.players.values():
            if figures(state, player).status == "dead":
                player.ndays_dead, player.parts_when_dead = _ndays_dead(player) + 1, _body(player)


def check_not_at_stake(state: ItLivesState, player: Player, action: str) -> None:
    """Refuse an `action`, such as "leave", while the player's spoils are at stake."""
    if is_at_stake(state, player):
        earliest = state.nday + _NDAYS_TO_WAIT - _ndays_dead(player)
        if figures(state, player).status != "dead":
            earliest += 1  # The Creature is not Dead now, so this Nday will not count.
        reason = (
            f"{player.login} can't {action} until their Creature has been Dead for a whole Nday, "
            f"so that rivals can sack the Lab. Repair it, or wait until Nday {earliest} at least."
        )
        raise Refusal("spoils-at-stake", reason, "move")


def out_of_the_game(login: str) -> Refusal:
    """Return the refusal for any Move of a player whose exit is pending."""
    reason = (
        f"{login} is out of the game, and their Lab remains only so that rivals can sack it. "
        'Send "join" once it is gone.'
    )
    return Refusal("spoils-at-stake", reason, "move")


def _ndays_dead(player: Player) -> int:
    """Return how many Ndays have ended while the Creature was Dead with its present body."""
    return player.ndays_dead if player.ndays_dead and player.parts_when_dead == _body(player) else 0


def _body(player: Player) -> tuple[tuple[int, bool], ...]:
    return tuple((part.number, part.broken) for part in player.creature.parts)
