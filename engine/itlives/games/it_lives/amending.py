"""Judging a Change against the rules in force, and putting new rules in their place."""

from itlives.core.articles import Revision
from itlives.core.move import Plan
from itlives.core.outcome import Outcome
from itlives.core.slab import Amendment, Change
from itlives.games.it_lives.book.articles import starting_values
from itlives.games.it_lives.book.checking import check
from itlives.games.it_lives.book.foresight import Foresight
from itlives.games.it_lives.book.redrafting import Redraft
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.book.vocabulary import NEW_RULES, player_names
from itlives.games.it_lives.book.wording import article
from itlives.games.it_lives.scene import follow_for_all, hold
from itlives.games.it_lives.table import Table
from itlives.language.edits import Label
from itlives.language.names import TRUTH
from itlives.language.refusal import Refusal


def amend(table: Table, change: Change) -> Amendment:
    old = table.rulebook
    redraft = Redraft(old, change)
    try:
        new = Rulebook.read(redraft.written, old.verbs, old, redraft.marked)
        foresight = table.foresight
        if change.edits:  # A rule in prose can break nothing.
            foresight = validate(table, new)
    except Refusal as refusal:
        raise redraft.blame(refusal) from None
    # Permitting a Move closes it to everyone else, which its before-and-after must show.
    permitted = [
        Label("move", name)
        for name in new.moves
        if old.permitters.get(name) != new.permitters.get(name)
    ]
    labels = dict.fromkeys([*redraft.labels, *permitted])
    revisions = filter(None, (revision(old, new, label) for label in labels))
    return Amendment(adoption(table, new, foresight), list(revisions))


def validate(table: Table, rulebook: Rulebook) -> Foresight:
    """Refuse a rulebook that this table could not play by."""
    check(rulebook)
    foresight = Foresight(rulebook)
    _check_round(table, rulebook)
    return foresight


def adopt(table: Table, rulebook: Rulebook, foresight: Foresight, outcome: Outcome) -> None:
    """A new Attribute starts at its default, and an old one stops at the edge of its new range."""
    table.adopt(rulebook, foresight)
    table.attributes = starting_values(rulebook.game_attributes, table.attributes)
    for name, value in table.attributes.items():
        table.hold(name, value, outcome)
    for player in table.players.values():
        player.attributes = starting_values(rulebook.player_attributes, player.attributes)
        for name, value in player.attributes.items():
            hold(table, player, name, value, outcome, "changed")


def adoption(table: Table, rulebook: Rulebook, foresight: Foresight) -> Plan:
    def play(outcome: Outcome) -> None:
        adopt(table, rulebook, foresight, outcome)
        follow_for_all(NEW_RULES, table, outcome)

    return Plan(play, foresight.casts_on(NEW_RULES))


def _check_round(table: Table, rulebook: Rulebook) -> None:
    for condition in table.round.win if table.round else ():
        try:
            condition.check(player_names(rulebook), TRUTH)
        except Refusal as refusal:
            raise Refusal(
                "round-running",
                f'This would break the running Round\'s Winning Condition "{condition}". '
                f"{refusal.fault} Wait until the Round is over.",
            ) from None


def revision(old: Rulebook, new: Rulebook, label: Label) -> Revision | None:
    before, after = article(old, label), article(new, label)
    if before is None:
        return Revision("added", None, after) if after else None
    was, now = (
        getattr(each.section(label.kind).get(label.name), "retired", False) for each in (old, new)
    )
    return Revision("retired" if after is None or now > was else "altered", before, after)
