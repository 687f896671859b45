"""The `upgrade` Move, and what happens when a game asks for an edition that this engine lacks."""

import re
from collections.abc import Mapping

from pydantic import Field

from itlives.core.edition import Edition
from itlives.core.entry import Entry
from itlives.core.landing import Draft
from itlives.core.ledger import Ledger
from itlives.core.move import Entered, Plan
from itlives.core.outcome import Outcome
from itlives.core.slab import Record
from itlives.core.subgame import Upgrade
from itlives.language.fields import Digest, Number
from itlives.language.refusal import Refusal
from itlives.replay import signing


class UpgradeMove(Entered):
    edition: Number = Field(description="the number of the later edition")
    rules: Digest = Field(description='that edition\'s digest, as "itlives upgrade" writes it')


def upgrade(ledger: Ledger, move: UpgradeMove, editions: Mapping[int, Edition]) -> Plan:
    if unknown := _unknown(move.draft, editions):
        reason = f'This asks for {unknown}. Run "itlives upgrade" to write the Move.'
        raise Refusal("unknown-edition", reason, "edition")
    edition = editions[move.edition]
    upgrades = plan_upgrades(ledger, edition)

    def play(outcome: Outcome) -> None:
        ledger.edition = edition
        ledger.games = edition.new_games(ledger.accounts, ledger.id) | ledger.games
        for rules in ledger.games.values():  # A game that the edition adds starts today.
            rules.nday = ledger.nday
        outcome.record("upgraded", player=move.player, edition=edition.number)
        for name, game in upgrades.items():
            ledger.slab.history += [Record(name, one, move.entry, None) for one in game.revisions]
            game.plan.play(outcome)

    return Plan(play, any(game.plan.needs_dice for game in upgrades.values()))


def plan_upgrades(ledger: Ledger, edition: Edition) -> dict[str, Upgrade]:
    """What the edition would do to each game, by name. Nothing is changed."""
    return {name: game.upgrade(edition.standard(type(game))) for name, game in ledger.games.items()}


def check_valid_request(ledger: Ledger, draft: Draft, entry: Entry) -> None:
    """Refuse an invalid `upgrade`. The code is `unknown-move`, so that old games replay alike."""
    edition, rules = _asked(draft)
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
    """Why the replay can't go on after this refused `upgrade`, or None if it can.

    Playing on under the old rules would give a different game and present it as the true one.
    """
    try:
        check_valid_request(ledger, draft, entry)
    except Refusal:
        return None
    unknown = _unknown(draft, editions)
    return unknown and f"{entry.path} upgrades the game to {unknown}."


def unknown_edition(number: int | None, editions: Mapping[int, Edition]) -> str:
    """The end of a sentence about a Move that names an edition which this engine lacks."""
    return f"edition {number}, and this engine knows none after edition {max(editions)}"


def _asked(draft: Draft) -> tuple[int | None, str]:
    edition, rules = (str(draft.folded().get(key)) for key in ("edition", "rules"))
    return int(edition) if re.fullmatch("[0-9]{1,9}", edition) else None, rules


def _unknown(draft: Draft, editions: Mapping[int, Edition]) -> str | None:
    number, rules = _asked(draft)
    if number is None or number not in editions:
        return unknown_edition(number, editions)
    if rules != editions[number].rules:
        return f'edition {number} with "rules" that this engine does not know'
    return None
