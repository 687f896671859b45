"""The checks that concern Chess's whole rulebook. A `Refusal` points at an article."""

from collections.abc import Collection

from itlives.games.chess.board import ABANDONED, new_board
from itlives.games.chess.rulebook import deck, facts, piece_checks
from itlives.games.chess.rulebook.articles import Ending
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules import work
from itlives.rules.edits import Label
from itlives.rules.names import TRUTH
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.cost_analysis import CostAnalysis
from itlives.rules.type_check import two_meanings


def check_articles(rulebook: Rulebook) -> None:
    if "join" in rulebook.moves:
        reason = "Anyone can play Chess without joining. Call this Move something else."
        raise Refusal("name-taken", reason, "move", "join")
    for label, place, provision in rulebook.provisions():
        if "join" in provision.on:
            reason = 'Nobody joins Chess, so this would never happen. Use "on: start".'
            raise Refusal("no-effect", reason, *label, *place, "on")
    for name in filter(facts.NOT_FOR_ZONES.__contains__, rulebook.zones):
        raise two_meanings(name, "zone", name)
    if ABANDONED in rulebook.endings and rulebook.endings[ABANDONED].winners:
        reason = "An abandoned game has no winner. Add an ending of your own."
        raise Refusal("no-effect", reason, "ending", ABANDONED, "winners")
    with within("rule", "opening", "position"):
        _ = rulebook.grid
    piece_checks.check_names(rulebook)
    piece_checks.check_whole_set(rulebook)
    with within("rule", "opening", "position"):
        _ = rulebook.opening


def check_claims(rulebook: Rulebook, analysis: CostAnalysis) -> None:
    for name, ending in rulebook.endings.items():
        assert isinstance(ending, Ending)
        if ending.claim:
            checker = analysis.checker(facts.ending_names(rulebook), Label("ending", name))
            checker.formula(ending.claim, TRUTH, "ending", name, "claim")
            checker.findings.called_endings.add(name)


def check_playable(rulebook: Rulebook, edited: Collection[Label]) -> None:
    """Refuse rules under which no game could begin, and an edited article that would do nothing.

    A card that a Change to something else has broken is only left out of the deck.
    """
    for kind, name in edited:
        if kind == "card" and name in rulebook.cards:
            with within(kind, name):
                deck.check_card(rulebook, name)
        if kind == "zone" and name in rulebook.zones and not rulebook.zone_squares[name]:
            reason = 'It has no square of the board. Give it "squares", "files" or "ranks".'
            raise Refusal("no-effect", reason, kind, name)
    # The first game with cards will try each of them on these pieces.
    work.spend(
        len(rulebook.cards) * (work.ARTICLE + work.EFFECT * rulebook.opening.armies[0].line_count)
    )
    if result := new_board(rulebook, rulebook.opening).result:
        reason = f'Every game would be over before its first move, by "{result.title}".'
        at = ("ending", result.ending) if result.ending in rulebook.endings else ()
        raise Refusal("no-effect", f"{reason} Alter that ending, or the opening position.", *at)
