"""Saying whether each order of a movement phase succeeded, and why."""

from itlives.games.diplomacy.adjudicator import convoys
from itlives.games.diplomacy.adjudicator.map import province_of
from itlives.games.diplomacy.adjudicator.orders import CONVOY, MOVE, SUPPORT
from itlives.games.diplomacy.adjudicator.resolving import Resolution
from itlives.rules.words import join_words, upper_first

Explanation = tuple[bool, str]


def explain(resolution: Resolution, unit: str) -> Explanation:
    explainers = {MOVE: _explain_move, SUPPORT: _explain_support, CONVOY: _explain_convoy}
    explainer = explainers.get(resolution.orders[unit].verb)
    succeeded, why = explainer(resolution, unit) if explainer else (True, "It held.")
    if loss := _describe_loss(resolution, unit):
        return False, loss if succeeded else f"{why} {loss}"
    return succeeded, why


def _describe_loss(resolution: Resolution, unit: str) -> str:
    """Return a sentence about who dislodged the unit, or nothing if nobody did."""
    if (winner := resolution.dislodger(unit)) is None:
        return ""
    strengths = f"{resolution.attack_strength(winner).low} against "
    strengths += str(resolution.defence_against(winner).low)
    return f"It was dislodged by {_name(resolution, winner)}, with {strengths}."


def _name(resolution: Resolution, unit: str) -> str:
    position = resolution.position
    return position.map.describe(position.units[unit])


def _explain_move(resolution: Resolution, unit: str) -> Explanation:
    position, target = resolution.position, resolution.targets[unit]
    if resolution.moves(unit).low:
        how = "was convoyed" if unit in resolution.convoyed else "moved"
        is_a_win = target in position.units and resolution.dislodger(target)
        win = f", and dislodged {_name(resolution, target)}" if is_a_win else ""
        return True, f"It {how} to {position.map.title(resolution.orders[unit].to)}{win}."
    if not resolution.has_route(unit).low:
        return False, _why_no_route(resolution, unit)
    attack, defence = resolution.attack_strength(unit).low, resolution.defence_against(unit).low
    if attack == 0:
        return False, f"{position.map.title(target)} still held a unit of the same power."
    uncounted = resolution.strength(unit).low > attack
    note = " Support from the defender's own power does not count." if uncounted else ""
    if attack <= defence:
        how = "met it head to head" if resolution.opponent(unit) else "kept it out"
        defender = upper_first(_name(resolution, target))
        return False, f"{defender} {how}, with {defence} against {attack}.{note}"
    others = (other for other in resolution.attackers[target] if other != unit)
    rival = max(others, key=resolution.prevent_strength)
    strengths = f"{resolution.prevent_strength(rival).low} against {attack}"
    title, name = position.map.title(target), upper_first(_name(resolution, rival))
    how = f"took {title}" if resolution.moves(rival).low else f"stood it off in {title}"
    return False, f"{name} {how}, with {strengths}.{note}"


def _why_no_route(resolution: Resolution, army: str) -> str:
    if army in resolution.paradoxes:
        return "The convoy failed by a paradox: the army's attack affects the battle for its fleet."
    fleets, map_ = resolution.carriers[army], resolution.position.map
    if not convoys.has_route(map_, army, resolution.targets[army], fleets):
        return "No whole chain of fleets was ordered to convoy the army."
    lost = (map_.title(fleet) for fleet in fleets if resolution.dislodger(fleet))
    return f"The convoy was broken in {join_words(lost)}."


def _explain_support(resolution: Resolution, unit: str) -> Explanation:
    helped = province_of(resolution.orders[unit].helped)
    if unit not in resolution.supporters[helped]:
        return False, _why_unmatched(resolution, helped)
    for other in resolution.cutters(unit):
        if resolution.has_route(other).low and other != resolution.dislodger(unit):
            return False, f"Its support was cut by {_name(resolution, other)}."
    return True, f"It supported {_name(resolution, helped)}."


def _explain_convoy(resolution: Resolution, fleet: str) -> Explanation:
    army = resolution.orders[fleet].helped
    if fleet not in resolution.carriers[army]:
        return False, _why_unmatched(resolution, army)
    if army not in resolution.convoyed:
        return False, "The army went over land, because its own power asked for no convoy."
    if resolution.has_route(army).low or resolution.dislodger(fleet):
        return True, f"It convoyed {_name(resolution, army)}."
    return False, _why_no_route(resolution, army)


def _why_unmatched(resolution: Resolution, helped: str) -> str:
    order, title = resolution.orders[helped], resolution.position.map.title
    did = f"was ordered to {title(order.to)}" if order.verb == MOVE else "did not move"
    return f"It helped nobody, because {_name(resolution, helped)} {did}."
