"""The `upgrade` Move, and what happens when a game asks for an edition that this engine lacks."""

import re
from collections.abc import Mapping

from pydantic import Field

from itlives.ledger.edition import Edition
from itlives.ledger.entry import Entry
from itlives.ledger.landing import Draft
from itlives.ledger.move import MoveWithEntry, Plan
from itlives.ledger.moves import signing
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Record
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Upgrade
from itlives.rules.fields import Digest, Number
from itlives.rules.refusal import Refusal


class UpgradeMove(MoveWithEntry):
    edition: Number = Field(description="the number of the later edition")
    rules: Digest = Field(description='that edition\'s digest, as "itlives upgrade" writes it')


def upgrade(ledger: Ledger, move: UpgradeMove, editions: Mapping[int, Edition]) -> Plan:
    """Move every game to a later edition, and start the games that it adds."""
    if unknown := _describe_if_unknown(move.draft, editions):
        reason = f'This asks for {unknown}. Run "itlives upgrade" to write the Move.'
        raise Refusal("unknown-edition", reason, "edition")
    edition = editions[move.edition]
    upgrades = plan_upgrades(ledger, edition)

    def play(outcome: Outcome) -> None:
        ledger.edition = edition
        ledger.games = edition.new_games(ledger.accounts, ledger.id) | ledger.games
        for game in ledger.games.values():  # A game that the edition adds starts today.
            game.nday = ledger.nday
        ledger.link()
        outcome.record("upgraded", player=move.player, edition=edition.number)
        for name, game_upgrade in upgrades.items():
            ledger.slab.history += [
                Record(name, revision, move.entry, None) for revision in game_upgrade.revisions
            ]
            game_upgrade.plan.play(outcome)

    return Plan(play, any(game_upgrade.plan.needs_dice for game_upgrade in upgrades.values()))


def plan_upgrades(ledger: Ledger, edition: Edition) -> dict[str, Upgrade]:
    """Return what an edition would do to each game, by name. This changes nothing."""
    return {name: game.upgrade(edition.for_game(type(game))) for name, game in ledger.games.items()}


def check_valid_request(ledger: Ledger, draft: Draft, entry: Entry) -> None:
    """Refuse an `upgrade` that is malformed, or that the Shelley did not send and sign.

    The code is `unknown-move`, so that games from before this Move existed replay the same way.
    """
    edition, rules = _requested_edition(draft)
    if draft.player != ledger.shelley:
        cause = f"Only the Shelley may upgrade the game. Ask {ledger.shelley} to."
    elif edition is None or not re.fullmatch("[0-9a-f]{64}", rules):
        cause = 'This Move is not written by hand. Run "itlives upgrade".'
    elif edition <= ledger.edition.number:
        cause = f"The game is at edition {ledger.edition.number} already. Name a later one."
    else:
        try:
            return signing.check_signed(ledger, draft, entry)
        except Refusal as refusal:
            cause = refusal.reason
    raise Refusal("unknown-move", cause, "move")


def why_stopped(
    ledger: Ledger, draft: Draft, entry: Entry, editions: Mapping[int, Edition]
) -> str | None:
    """Return why the replay must stop after this refused `upgrade`, or None if it can go on.

    If a valid upgrade names an unknown edition, playing on under the old rules would give a wrong
    state and present it as the true one.
    """
    try:
        check_valid_request(ledger, draft, entry)
    except Refusal:
        return None
    unknown = _describe_if_unknown(draft, editions)
    return unknown and f"{entry.path} upgrades the game to {unknown}."


def unknown_edition(number: int | None, editions: Mapping[int, Edition]) -> str:
    """Describe an edition that this engine lacks, as the end of a sentence."""
    return f"edition {number}, and this engine knows none after edition {max(editions)}"


def _requested_edition(draft: Draft) -> tuple[int | None, str]:
    """Return the Move's `edition`, or None if that is not a number, and its `rules`."""
    edition, rules = (str(draft.normalized_keys().get(key)) for key in ("edition", "rules"))
    return int(edition) if re.fullmatch("[0-9]{1,9}", edition) else None, rules


def _describe_if_unknown(draft: Draft, editions: Mapping[int, Edition]) -> str | None:
    number, rules = _requested_edition(draft)
    if number is None or number not in editions:
        return unknown_edition(number, editions)
    if rules != editions[number].rules:
        return f'edition {number} with "rules" that this engine does not know'
    return None
