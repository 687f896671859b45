"""What It Lives! draws on a Play page: the player's Creature, and the parts to choose from."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from itlives.games.base.pages import Panel, Picture
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.pages import creature_cards, portraits
from itlives.games.it_lives.pages.goal_wording import GoalWording
from itlives.games.it_lives.pages.snapshots import Standing, standing_of
from itlives.games.it_lives.preview.meters import last_torch
from itlives.games.it_lives.scope import figures
from itlives.games.it_lives.state import ItLivesState, Player

_TEMPLATE = "it-lives/play.html"


class CreatureCard(NamedTuple):
    standing: Standing
    portrait: portraits.Portrait
    description: str
    figures: list[creature_cards.FigureRow]


def creature_card(
    state: ItLivesState, login: str, old_figures: Mapping[str, int] | None = None
) -> CreatureCard:
    rulebook, standing = state.rulebook, standing_of(state, state.players[login])
    values = creature_cards.figure_values(rulebook, standing.figures)
    old_values = creature_cards.figure_values(rulebook, old_figures or standing.figures)
    return CreatureCard(
        standing,
        portraits.creature_portrait(rulebook, standing.parts, standing.status),
        creature_cards.describe_portrait(standing.creature, standing.parts, standing.status),
        list(creature_cards.figure_rows(rulebook, values, old_values)),
    )


def seat_panel(state: ItLivesState, login: str) -> Panel:
    if login not in state.players:
        return Panel("it-lives", _TEMPLATE, "no_creature", [state.played_the_last_round(login)])
    rulebook, card = state.rulebook, creature_card(state, login)
    progress = card.standing.progress and GoalWording(rulebook).progress(card.standing.progress)
    spare_count = len(state.players[login].spares)
    args = (card, rulebook.player_attributes, spare_count, progress, last_torch(rulebook))
    return Panel("it-lives", _TEMPLATE, "seat", args)


def creature_afterwards(before: ItLivesState, after: ItLivesState, login: str) -> Picture | None:
    if not _changes_body(before, after, login):
        return None
    old_figures = figures(before, before.players[login]).attributes
    return Picture(_TEMPLATE, "afterwards", [creature_card(after, login, old_figures)])


def figure_changes(before: ItLivesState, after: ItLivesState, login: str) -> dict[str, int]:
    """Return how a Move changes each figure of the player's Creature, by the figure's title."""
    if not _changes_body(before, after, login):
        return {}
    return _differences(before, before.players[login], after, after.players[login])


def part_card(before: ItLivesState, after: ItLivesState | None, login: str, part: Part) -> Picture:
    """Draw a part with what the Move does to the figures, or else with what fitting it would do."""
    rulebook = before.rulebook
    changes: dict[str, int] | None
    if after and _changes_body(before, after, login):
        caption, changes = "", figure_changes(before, after, login)
    else:
        caption, changes = _best_fit(before, login, part)
    price = None if part.price is None else rulebook.format_amount("gold", part.price)
    picture = portraits.part_picture(rulebook, part.template, part.broken)
    return Picture(_TEMPLATE, "part_card", (part, picture, price, caption, changes))


def _best_fit(state: ItLivesState, login: str, part: Part) -> tuple[str, dict[str, int] | None]:
    """Return the part that it would best replace, and how the figures would then change."""
    player, templates = state.players.get(login), state.rulebook.templates
    if player is None or part in player.creature.parts:
        return "", None
    fits = []
    for old in player.creature.parts:
        if templates[old.template].type == templates[part.template].type:
            creature = player.creature.copy()
            creature.set_parts([part if it is old else it for it in player.creature.parts])
            changes = _differences(state, player, state, replace(player, creature=creature))
            fits.append((f"In place of your {old.template}:", changes))
    return max(fits, key=lambda fit: sum(fit[1].values())) if fits else ("", None)


def _differences(
    old_state: ItLivesState, old: Player, new_state: ItLivesState, new: Player
) -> dict[str, int]:
    before, after = figures(old_state, old).attributes, figures(new_state, new).attributes
    return {
        attribute.title: after[name] - before[name]
        for name, attribute in old_state.rulebook.creature_attributes.items()
        if after[name] != before[name]
    }


def _changes_body(before: ItLivesState, after: ItLivesState, login: str) -> bool:
    if login not in before.players or login not in after.players:
        return False
    old, new = (
        [(part.id, part.broken) for part in state.players[login].creature.parts]
        for state in (before, after)
    )
    return old != new
