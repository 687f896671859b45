"""Strategies that exploit loopholes in the rules, to measure them. They can't be seated.

Some work in pairs: the cheat tries to win, and its partner only helps it.
"""

from collections.abc import Callable
from functools import partial

from itlives.games.base.bots import Cheat, Seat
from itlives.games.it_lives.bots.evaluation import Evaluator
from itlives.games.it_lives.bots.strategies import STRATEGIES
from itlives.games.it_lives.bots.tactics import Candidates, Tactics, strength
from itlives.games.it_lives.state import ItLivesState, Player

Role = Callable[[Seat, Player, Player | None], Candidates]
"""How one bot plays, given its seat, its player, and its partner if that one has joined."""

_play_as_stitcher = STRATEGIES["stitcher"].candidates
_play_as_brute = STRATEGIES["brute"].candidates

_BROKEN_PARTS_TO_REJOIN = 4
_SCORE_WORTH_GIVING = 2
_STRENGTH_LEAD_TO_KILL = 8
_EXTRA_TURNS_TO_KILL = 5  # In addition to one Turn for each of the victim's unbroken parts.


def _digger(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    yield from Tactics(seat, {}).loot()
    yield from _leave_to_rejoin(seat)


def _rejoiner(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    tactics = Tactics(seat, {})
    yield from tactics.sack()
    yield from tactics.attack(min_lead=-100)
    yield from _leave_to_rejoin(seat)


def _dodger(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    yield from Tactics(seat, {}).sack()
    if sum(part.broken for part in player.creature.parts) >= _BROKEN_PARTS_TO_REJOIN:
        yield from _leave_to_rejoin(seat)
    yield from _play_as_brute(seat)


def _leave_to_rejoin(seat: Seat) -> Candidates:
    if seat.login not in seat.game.state.joined_today:
        yield {"move": "leave"}


def _seller(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    gold = partner.attributes["gold"] if partner else 0
    if gold and not any(part.price == gold for part in player.spares.values()):
        for part in player.spares_by_id():
            yield {"move": "sell", "part": part.id, "price": str(gold)}
    yield from _play_as_stitcher(seat)


def _minter(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    yield {"move": "wire"}
    yield from _seller(seat, player, partner)


def _buyer(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    yield from _pay_all_gold(player, partner)
    yield from _play_as_stitcher(seat)


def _rejoining_buyer(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    yield from _pay_all_gold(player, partner)
    if not player.attributes["gold"]:
        yield from _leave_to_rejoin(seat)


def _pay_all_gold(player: Player, partner: Player | None) -> Candidates:
    for part in partner.spares_by_id() if partner else ():
        if part.price and part.price == player.attributes["gold"]:
            yield {"move": "buy", "part": part.id, "price": str(part.price)}


def _collector(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    yield from _accept_gifts(partner)
    yield from _play_as_stitcher(seat)


def _accept_gifts(partner: Player | None) -> Candidates:
    for part in partner.spares_by_id() if partner else ():
        if part.price == 0:
            yield {"move": "buy", "part": part.id, "price": "0"}


def _giver(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    tactics = Tactics(seat, {})
    if partner:
        spares = [part for part in player.spares.representatives() if part.price is None]
        for swap in Evaluator(seat.game.state, partner.login, {}).rank_swaps(spares):
            if swap.gain >= _SCORE_WORTH_GIVING and not partner.spares.count(swap.new.template):
                yield {"move": "sell", "part": swap.new.id, "price": "0"}
    yield from tactics.intimidate(margin=2)
    yield from tactics.loot()


def _butcher(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    """Get strong, and then save enough Turns to kill the partner before a rival can step in."""
    tactics, state = Tactics(seat, {}), seat.game.state
    yield from tactics.sack()
    if partner and _can_kill(state, player, partner):
        yield {"move": "attack", "target": partner.login}
    yield from _accept_gifts(partner)
    yield from tactics.intimidate(margin=2)
    yield from tactics.tinker()
    if not partner or not _is_strong_enough(state, player, partner):
        yield from _play_as_stitcher(seat)


def _victim(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    """Help the butcher. Attacking it helps too, because its Creature strikes back."""
    state = seat.game.state
    if partner and _can_kill(state, partner, player):
        yield {"move": "attack", "target": partner.login}
    if not partner or not _is_strong_enough(state, partner, player):
        yield from _giver(seat, player, partner)


def _can_kill(state: ItLivesState, butcher: Player, victim: Player) -> bool:
    unbroken_parts = sum(not part.broken for part in victim.creature.parts)
    has_turns = butcher.attributes["turns"] >= unbroken_parts + _EXTRA_TURNS_TO_KILL
    return has_turns and _is_strong_enough(state, butcher, victim)


def _is_strong_enough(state: ItLivesState, butcher: Player, victim: Player) -> bool:
    return strength(state, butcher) - strength(state, victim) >= _STRENGTH_LEAD_TO_KILL


def _honest(seat: Seat, player: Player, partner: Player | None) -> Candidates:
    yield from _play_as_stitcher(seat)


def _join_or_play(role: Role, partner_login: str, seat: Seat) -> Candidates:
    state: ItLivesState = seat.game.state
    if state.round and seat.login in state.players:
        yield from role(seat, state.players[seat.login], state.players.get(partner_login))
    elif state.round:
        yield {"move": "join"}


def _make_cheat(summary: str, role: Role, partner_role: Role | None = None) -> Cheat:
    partner = partial(_join_or_play, partner_role) if partner_role else None
    return Cheat(summary, partial(_join_or_play, role), partner)


CHEATS = {
    "digger": _make_cheat("Loots with every Turn, and leaves and joins again each Nday.", _digger),
    "rejoiner": _make_cheat(
        "Attacks with every Turn, and leaves and joins again each Nday.", _rejoiner
    ),
    "dodger": _make_cheat("Plays as a brute, and leaves and joins again when battered.", _dodger),
    "seller": _make_cheat("Sells a part to its friend for all the friend's Gold.", _seller, _buyer),
    "minter": _make_cheat(
        "Does the same and wires the Gold, while its friend joins again for more.",
        _minter,
        _rejoining_buyer,
    ),
    "collector": _make_cheat(
        "Its friend only digs, and gives it the best parts.", _collector, _giver
    ),
    "butcher": _make_cheat(
        "Kills and sacks its friend, who gives it parts and never makes a repair.",
        _butcher,
        _victim,
    ),
    "partner": _make_cheat("Two honest stitchers, for comparison.", _honest, _honest),
}
