"""The list of the ledger's own Moves. `itlives.games.editions` gives each edition its list."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from itlives.ledger.decree import Decree
from itlives.ledger.edition import Edition
from itlives.ledger.move import Move, MoveType, by_name
from itlives.ledger.moves import (
    changes,
    clock,
    prizes,
    rolling,
    seating,
    shelley,
    signing,
    upgrading,
    voting,
)

_shelley_move = partial(MoveType, shelley_only=True)

EDITION_1_MOVES = [
    _shelley_move(
        "new-day",
        "New Day",
        clock.NewDay,
        clock.new_day,
        text="Begin the next Nday now.",
    ),
    _shelley_move("pause", "Pause", Move, clock.pause, text="Stop the daily clock."),
    _shelley_move("resume", "Resume", Move, clock.resume, text="Start the daily clock again."),
    _shelley_move(
        "roll",
        "Roll",
        rolling.Roll,
        rolling.roll,
        text="Cast the dice for the Moves that wait.",
    ),
    _shelley_move(
        "recast",
        "Recast",
        rolling.Recast,
        rolling.recast,
        text="Cast the dice when no beacon can be used.",
    ),
    _shelley_move(
        "appoint",
        "Appoint",
        shelley.Appoint,
        shelley.appoint,
        text="Hand the Shelley's post to someone else.",
    ),
    _shelley_move(
        "autopilot",
        "Set the Autopilot",
        shelley.Autopilot,
        shelley.autopilot,
        text="Name the players whose Moves land without waiting for the Shelley.",
    ),
    _shelley_move(
        "seat",
        "Seat a Bot",
        seating.SeatBots,
        seating.seat,
        text="Let a bot play, when there are too few players.",
    ),
    _shelley_move(
        "unseat",
        "Unseat a Bot",
        seating.UnseatBot,
        seating.unseat,
        text="Stop a bot from sending Moves.",
    ),
    _shelley_move(
        "bind",
        "Bind a Login",
        shelley.Bind,
        shelley.bind,
        text="Tie a login to its account on the forge.",
    ),
    _shelley_move("decree", "Decree", Decree, shelley.decree, text="Correct the game, in public."),
    MoveType(
        "propose",
        "Propose a Change",
        changes.Propose,
        changes.propose,
        text="Write a new rule on the Slab.",
    ),
    MoveType(
        "register-key",
        "Register a Key",
        signing.RegisterKey,
        signing.register_key,
        text="Sign your Moves.",
    ),
    _shelley_move(
        "apply",
        "Apply a Change",
        changes.Decide,
        changes.apply,
        text="Make a pending Change part of the rules.",
    ),
    _shelley_move(
        "delete",
        "Delete a Change",
        changes.Decide,
        changes.delete,
        text="Reject a pending Change.",
    ),
    _shelley_move(
        "mark",
        "Mark a Rule",
        changes.Mark,
        partial(changes.mark, marked=True),
        text="Mark a rule as Needing Implementation, so that it is ignored.",
    ),
    _shelley_move(
        "unmark",
        "Unmark a Rule",
        changes.Mark,
        partial(changes.mark, marked=False),
        text="Bring a marked rule back into force.",
    ),
]

_EDITION_1_BY_NAME = by_name(EDITION_1_MOVES)

EDITION_2_MOVES = [
    replace(
        _EDITION_1_BY_NAME["appoint"],
        judge=shelley.offer,
        text="Offer the Shelley's post to someone else. Name yourself to withdraw the offer.",
    ),
    MoveType(
        "accept-post",
        "Accept the Post",
        Move,
        shelley.accept,
        text="Become the Shelley, if she has offered you the post.",
    ),
    replace(_EDITION_1_BY_NAME["autopilot"], model=shelley.AutopilotOfEdition2),
    replace(_EDITION_1_BY_NAME["apply"], judge=changes.apply_if_unambiguous),
    replace(_EDITION_1_BY_NAME["propose"], model=changes.ProposeOrRepeal),
    replace(_EDITION_1_BY_NAME["new-day"], model=voting.NewDayWithVotes, judge=voting.new_day),
    MoveType("vote", "Vote", voting.Vote, voting.vote, text="Say whether you want a Change."),
    _shelley_move(
        "offer-prize",
        "Offer a Prize",
        prizes.OfferPrize,
        prizes.offer_prize,
        text="Put up shillings from the treasury, for the next winners of a game.",
    ),
]
"""What edition 2 changes. Each is new, or replaces the Move of the same name."""


def upgrade(editions: Callable[[], Mapping[int, Edition]]) -> MoveType:
    """Return the `upgrade` Move type.

    `editions` is a function because the editions contain this Move, so they do not exist yet.
    """
    return _shelley_move(
        "upgrade",
        "Upgrade",
        upgrading.UpgradeMove,
        lambda ledger, move: upgrading.upgrade(ledger, move, editions()),
        text="Take the game to a later edition.",
        command="upgrade",
    )
