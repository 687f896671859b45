"""The rule "Spoils at stake": the owner of a Dead Creature has to wait for the sacking."""

from itlives.games.it_lives.sight import figures
from itlives.games.it_lives.table import Player, Table
from itlives.language.refusal import Refusal

RULE = "spoils-at-stake"

# The end of the Nday on which the Creature died, and the end of one whole Nday after that.
_NDAY_ENDS = 2


def at_stake(table: Table, player: Player) -> bool:
    """Whether the player's rivals are still owed their chance to sack the Lab."""
    if not table.rulebook.carries_out(RULE):
        return False
    ends = _ends_while_dead(player)
    return ends < _NDAY_ENDS and (ends > 0 or figures(table, player).status == "dead")


def end_nday(table: Table) -> None:
    """Count this Nday for each Creature that is Dead as it ends."""
    for player in table.players.values() if table.rulebook.carries_out(RULE) else ():
        if figures(table, player).status == "dead":
            player.death = (_body(player), _ends_while_dead(player) + 1)


def check_free(table: Table, player: Player, act: str) -> None:
    """Refuse an `act`, such as "leave", that would take the spoils out of the rivals' reach."""
    if at_stake(table, player):
        earliest = table.nday + _NDAY_ENDS - _ends_while_dead(player)
        earliest += figures(table, player).status != "dead"
        reason = (
            f"{player.login} can't {act} until their Creature has been Dead for a whole Nday, so "
            f"that rivals can sack the Lab. Repair it, or wait until Nday {earliest} at least."
        )
        raise Refusal("spoils-at-stake", reason, "move")


def check_playing(player: Player) -> None:
    if player.going:
        reason = (
            f"{player.login} is out of the game, and their Lab stands only so that rivals can sack "
            'it. Send "join" once it is gone.'
        )
        raise Refusal("spoils-at-stake", reason, "move")


def _ends_while_dead(player: Player) -> int:
    """How many Ndays have ended with this very body Dead."""
    body, ends = player.death
    return ends if ends and body == _body(player) else 0


def _body(player: Player) -> tuple[tuple[int, bool], ...]:
    return tuple((part.number, part.broken) for part in player.creature.parts)
