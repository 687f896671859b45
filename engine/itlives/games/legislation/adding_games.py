"""Judging the edit `add game`, which holds a whole rulebook."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from itlives.games.engine import amending
from itlives.games.engine.added_game import AddedGame
from itlives.ledger.accounts import Accounts
from itlives.ledger.move import Plan
from itlives.ledger.subgame import GameEdition
from itlives.rules import edits, fields
from itlives.rules.fields import as_list
from itlives.rules.model import Node, missing_key
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.editing import EditedRulebook
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.words import normalize, quoted, slug, upper_first

STATE_KEYS = (
    *("edition", "id", "title", "dice", "nday", "date", "paused", "shelley", "heir", "autopilot"),
    *("autopilot-everyone", "forge-ids", "bots", "keys", "accounts", "slab", "treasury", "prizes"),
)
"""The keys of `state --json` other than the games' names. No game can have such a name."""


class NewGame(NamedTuple):
    game: AddedGame
    plan: Plan
    """Puts its rulebook in force."""
    revisions: Sequence[Revision]


def split_games(
    nodes: Sequence[Node],
    text: str,
    edition: GameEdition,
    accounts: Accounts,
    taken: Collection[str],
) -> tuple[list[Node], list[NewGame]]:
    """Return the edits as they concern the ledger's own rulebook, and the games that they add.

    `text` is the Change's text. `taken` has the name and the title of every game so far.
    """
    own: list[Node] = []
    games: list[NewGame] = []
    for index, node in enumerate(nodes):
        if not isinstance(node, dict) or "add-game" not in map(normalize, node):
            own.append(node)
            continue
        with within("edits", index):
            edit = edits.read_edit(node, ["game"])
            new = _judge(edit, text, edition, accounts)
            spellings = {new.game.name, normalize(new.game.title)}
            if spellings & {*taken, *STATE_KEYS}:
                reason = f"The name {quoted(edit.name)} or its title is taken. Choose another."
                raise Refusal("name-taken", reason, edit.head)
        taken = {*taken, *spellings}
        games.append(new)
        own.append({"add game": new.game.name, "title": new.game.title})
    return own, games


def _judge(edit: edits.Edit, text: str, edition: GameEdition, accounts: Accounts) -> NewGame:
    game = AddedGame(edition, accounts)
    with within(edit.head):
        game.name = fields.slug(slug(edit.name))
    about = {"title": upper_first(edit.name), "text": text, **edit.keys}
    if not (articles := about.pop("articles", None)):
        raise missing_key("articles", 'a list of edits that each begin with "add"')
    # The other keys are the rule "game". Add it first, so its errors point at this edit.
    first = EditedRulebook(game.rulebook, [{"add rule": "game", **about}])
    try:
        empty = game.rulebook.revised(first.written)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.reason, *refusal.at[2:]) from None
    edited = EditedRulebook(empty, as_list(articles), key="articles")
    rulebook, cost_analysis, _ = amending.apply_edits(empty, edited, game.validate)
    if not rulebook.moves:
        raise Refusal("no-effect", 'Nobody could play it. Give it an "add move".', "articles")
    assert cost_analysis
    game.title = rulebook.about.title
    labels = sorted(rulebook.labels(), key=lambda label: label != ("rule", "game"))
    revisions = amending.describe_revisions(game.rulebook, rulebook, labels)
    return NewGame(
        game,
        Plan(lambda outcome: game.adopt(rulebook, cost_analysis, outcome)),
        [replace(revision, game=game.name) for revision in revisions],
    )
