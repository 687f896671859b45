"""The advice for a newcomer's first Round in practice. Each step follows from the position."""

from collections.abc import Sequence

from itlives.games.base.bots import Guide, GuideStep, Seat
from itlives.games.it_lives.bots.evaluation import Evaluator
from itlives.games.it_lives.bots.tactics import strength
from itlives.games.it_lives.preview.meters import last_torch
from itlives.games.it_lives.scope import figures
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.rules.words import pluralize

_GOAL = 48
"""A new Creature has 32, and 40 in a storm. So it takes two or three good parts."""
_TORCHES_TO_SPARE = 3


def _next_step(seat: Seat, made: Sequence[str]) -> GuideStep:
    state: ItLivesState = seat.game.state
    player = state.players.get(seat.login)
    if player is None:
        return _join(made)
    if not player.attributes["turns"]:
        text = (
            "You have no Turns left. Your rivals now make their Moves, and then everyone gains a "
            "Turn. In the real game, you would come back tomorrow."
        )
        return GuideStep("Begin the next Nday", text, None)
    return (
        _intimidate(state, player)
        or _tinker(state, player)
        or _attack(state, player, made)
        or _loot(state, player, made)
    )


def _join(made: Sequence[str]) -> GuideStep:
    if "join" not in made:
        text = (
            "You are a mad doctor. Join to get a Lab and a feeble Creature. The first Creature "
            f"whose four figures add up to {_GOAL} wins."
        )
        return GuideStep("Join the Round", text, {"move": "join"})
    text = "Your Lab is gone, but you can come back with a new Creature."
    return GuideStep("Join again", text, {"move": "join"})


def _intimidate(state: ItLivesState, player: Player) -> GuideStep | None:
    lit, fatal = player.attributes["torches"], last_torch(state.rulebook)
    if fatal is None or fatal - lit > _TORCHES_TO_SPARE or figures(state, player).status != "alive":
        return None
    text = (
        f"The village has lit {lit} torches, and at {fatal} the mob burns your Lab. Each point of "
        "your Creature's Dreadfulness puts one out."
    )
    return GuideStep("Scare the villagers", text, {"move": "intimidate"})


def _tinker(state: ItLivesState, player: Player) -> GuideStep | None:
    spares = [part for part in player.spares.representatives() if part.price is None]
    swaps = Evaluator(state, player.login, {}).rank_swaps(spares)
    if not swaps or swaps[0].gain <= 0:
        return None
    _, old, new = swaps[0]
    text = (
        f"Your spare {new.template} is better than the {'Broken ' * old.broken}{old.template} that "
        "your Creature has. A part counts only once you have stitched it on."
    )
    candidate = {"move": "tinker", "remove": old.id, "attach": new.id}
    return GuideStep(f"Stitch on the {new.template}", text, candidate)


def _attack(state: ItLivesState, player: Player, made: Sequence[str]) -> GuideStep | None:
    """Suggest one Attack, once a rival is ahead."""
    leader = max(state.players.values(), key=lambda each: strength(state, each))
    is_behind = strength(state, leader) > strength(state, player)
    if "attack" in made or not is_behind or figures(state, player).status != "alive":
        return None
    text = (
        f"{leader.login} leads, with {strength(state, leader)} to your {strength(state, player)}. "
        "A Blow can break one of their parts, but their Creature strikes back. The form shows "
        "your odds."
    )
    return GuideStep("Attack the leader", text, {"move": "attack", "target": leader.login})


def _loot(state: ItLivesState, player: Player, made: Sequence[str]) -> GuideStep:
    total = strength(state, player)
    has = f"In today's Weather, your Creature's figures add up to {total}, and it needs {_GOAL}."
    if "loot" not in made:
        turns = pluralize(player.attributes["turns"], "Turn")
        text = f"{has} Better parts lie in the graveyard. You have {turns}, and digging takes one."
        return GuideStep("Dig up a part", text, {"move": "loot"})
    spares = player.spares_by_id()
    is_poor_find = spares and made[-1] == "loot"
    found = f"The {spares[-1].template} would not improve it. " if is_poor_find else ""
    text = f"{has} {found}Each visit lights a torch in the village, so watch those."
    return GuideStep("Dig again", text, {"move": "loot"})


GUIDE = Guide(
    {
        "win": f"muscle + dreadfulness + speed + intelligence >= {_GOAL}",
        "win-text": f"Build a Creature whose four figures add up to {_GOAL}.",
    },
    _next_step,
)
