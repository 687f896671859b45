"""Joining, leaving and losing."""

from itlives.games.engine.triggers import trigger
from itlives.games.it_lives import bodyparts, coming_back, spoils_at_stake
from itlives.games.it_lives.creatures import Creature
from itlives.games.it_lives.rulebook.articles import starting_values
from itlives.games.it_lives.state import Exit, ItLivesState, Player
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal


def check_can_join(state: ItLivesState, login: str) -> None:
    if login in state.players:
        reason = f'{login} is in the game already. Send another Move, such as "loot".'
        raise Refusal("already-joined", reason, "move")
    if login in state.joined_today:
        reason = f"{login} has joined once this Nday. Join again on the next."
        raise Refusal("joined-today", reason, "move")


def join(state: ItLivesState, login: str, outcome: Outcome) -> None:
    """Add a player with a new Creature and the default Attributes, or those they come back with."""
    rulebook = state.rulebook
    parts = tuple([bodyparts.make(state, template, login) for template in rulebook.new_body])
    defaults = starting_values(rulebook.player_attributes, {})
    player = state.players[login] = Player(login, defaults, Creature(f"{login}'s Creature", parts))
    state.joined_today.add(login)
    outcome.record("joined", player=login)
    coming_back.restore(state, player, outcome)


def leave(state: ItLivesState, player: Player, outcome: Outcome) -> None:
    """Have the player leave the game. They are removed when the Move is over."""
    if player.login not in state.without_labs and not _delay_exit(state, player, "left", outcome):
        state.without_labs.add(player.login)
        outcome.record("left", player=player.login)


def destroy_lab(state: ItLivesState, player: Player, outcome: Outcome) -> None:
    """Make the player lose. They stay until the Move is over, for its later effects."""
    if player.login in state.without_labs or "losing" in state.rulebook.ignored_rules:
        return
    if not _delay_exit(state, player, "lost", outcome):
        state.without_labs.add(player.login)
        outcome.record("lab-destroyed", player=player.login)
        trigger("lose", state, player.login, outcome)


def _delay_exit(state: ItLivesState, player: Player, how: Exit, outcome: Outcome) -> bool:
    """Keep the player in the game if their spoils are at stake. Return whether they must stay."""
    if player.was_sacked or not spoils_at_stake.is_at_stake(state, player):
        return False
    if not player.pending_exit:
        player.pending_exit = how
        predicate = f"{how} the game, but their Lab stays until rivals have had an Nday to sack it"
        outcome.record("told", player=player.login, told=predicate)
    return True


def end_nday(state: ItLivesState, outcome: Outcome) -> None:
    """Complete each delayed exit whose wait has ended without a sacking."""
    spoils_at_stake.count_nday(state)
    for player in state.players.values():
        if player.pending_exit and not spoils_at_stake.is_at_stake(state, player):
            complete_exit = leave if player.pending_exit == "left" else destroy_lab
            player.pending_exit = None
            complete_exit(state, player, outcome)


def remove_those_without_labs(state: ItLivesState) -> None:
    """Remove the players who have left or lost, and take their parts off the Market."""
    for login in sorted(state.without_labs):
        player = state.players.pop(login)
        for part in player.spares.values():
            if part.price is not None:
                state.market.remove(part)
        coming_back.record_departure(state, player)
    state.without_labs.clear()
