"""The tables that `itlives state` prints."""

from collections.abc import Iterator

from itlives.games.base.narrator import Table, narrator_of
from itlives.games.base.scribe import scribe_duties_of
from itlives.games.sentences import name_roster
from itlives.ledger.state import Ledger
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.words import join_words, pluralize


def state_tables(ledger: Ledger) -> Iterator[Table]:
    clock = ", with the clock paused" if ledger.paused else ""
    yield Table(f"{ledger.title}: Nday {ledger.nday}{clock}")
    settings = f"Edition: {ledger.edition.number}. Dice: {ledger.dice}. Id: {ledger.id}"
    yield Table(f"The Shelley is {ledger.shelley}. {settings}")
    if ledger.heir:
        yield Table(f"{ledger.heir} has been offered the Shelley's post.")
    if roster := name_roster(ledger.roster, ledger.autopilot_everyone):
        yield Table(f"The autopilot is on for {roster}.")
    if ledger.seated:
        yield Table(f"Seated bots: {join_words(ledger.seated)}.")
    if ledger.keys:
        yield Table(f"Signed Moves only: {join_words(ledger.keys)}.")
    for game in ledger.games.values():
        yield from narrator_of(game).tables()
        if warning := scribe_duties_of(game).leak_warning(ledger.entries):
            yield Table(warning)
    yield Table(
        "Accounts",
        ["Player", *map(str.capitalize, BALANCES), "Titles"],
        [
            [login, *account.balances.values(), ", ".join(account.titles)]
            for login, account in ledger.accounts.items()
        ],
    )
    if ledger.accounts.treasury:
        yield Table(f"The treasury holds {pluralize(ledger.accounts.treasury, 'shilling')}.")
    for name, prize in ledger.accounts.prizes.items():
        yield Table(f"Whoever wins {ledger.games[name].title} next gets {prize:,} more shillings.")
    if ledger.slab.pending():
        yield from _slab_tables(ledger)
    if ledger.queue:
        yield Table(
            f'Waiting for dice: {pluralize(len(ledger.queue), "Move")}. Run "itlives roll".'
        )


def _slab_tables(ledger: Ledger) -> Iterator[Table]:
    from itlives.rules.rulebook.summary import summarize  # Only needed while a Change is pending.

    columns, rows = ["Change", "Author", "Title"], []
    for change in ledger.slab.pending():
        rows.append([change.id, change.author, change.title])
        if ledger.legislature:
            tally, deadline = ledger.legislature.tally(change), ledger.deadline(change)
            votes = list(ledger.slab.counted_votes(change, ledger.accounts).values())
            note = " (weighted)" * (tally[:2] != (votes.count("for"), votes.count("against")))
            rows[-1].append(f"{tally.in_favour:,} for, {tally.against:,} against{note}")
            rows[-1].append(f"Nday {deadline:,}" if deadline else "by the Shelley")
    yield Table("The Slab", columns + ["Votes", "Decided"] * bool(ledger.legislature), rows)
    for change in ledger.slab.pending():
        if change.edits or change.repeals:
            yield Table(f"{change.id}: {' '.join(summarize(change.revisions))}")
