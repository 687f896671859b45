"""The ledger's own Moves. `itlives.editions` gives each edition its list."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from itlives.core.decree import Decree
from itlives.core.edition import Edition
from itlives.core.move import Form, Move, by_name
from itlives.language.shortcut import Shortcut
from itlives.replay import changes, clock, post, rolling, seating, signing, upgrading

_shelleys = partial(Form, shelleys=True)

OF_EDITION_1 = [
    _shelleys(
        "new-day",
        "New Day",
        clock.NewDay,
        clock.new_day,
        text="Begin the next Nday now.",
        shortcut=Shortcut(clock.NewDay),
    ),
    _shelleys("pause", "Pause", Move, clock.pause, text="Stop the daily clock."),
    _shelleys("resume", "Resume", Move, clock.resume, text="Start the daily clock again."),
    _shelleys(
        "roll",
        "Roll",
        rolling.Roll,
        rolling.roll,
        text="Cast the dice for the Moves that wait.",
        shortcut=Shortcut(rolling.Roll),
    ),
    _shelleys(
        "recast",
        "Recast",
        rolling.Recast,
        rolling.recast,
        text="Cast them where no beacon will do.",
    ),
    _shelleys(
        "appoint",
        "Appoint",
        post.Appoint,
        post.appoint,
        text="Hand the Shelley's post to someone else.",
    ),
    _shelleys(
        "autopilot",
        "Set the Autopilot",
        post.Autopilot,
        post.autopilot,
        text="Say whose Moves are merged unread.",
    ),
    _shelleys(
        "seat",
        "Seat a Bot",
        seating.SeatBots,
        seating.seat,
        text="Let a bot play, where players are short.",
    ),
    _shelleys(
        "unseat",
        "Unseat a Bot",
        seating.UnseatBot,
        seating.unseat,
        text="Have a bot send no more Moves.",
    ),
    _shelleys(
        "bind",
        "Bind a Login",
        post.Bind,
        post.bind,
        text="Tie a login to its account on the forge.",
    ),
    _shelleys("decree", "Decree", Decree, post.decree, text="Put something right, in public."),
    Form(
        "propose",
        "Propose a Change",
        changes.Propose,
        changes.propose,
        text="Write a new rule on the Slab.",
    ),
    Form(
        "register-key",
        "Register a Key",
        signing.RegisterKey,
        signing.register_key,
        text="Sign your Moves.",
    ),
    _shelleys(
        "apply",
        "Apply a Change",
        changes.Decide,
        changes.apply,
        text="Make a pending Change part of the rules.",
    ),
    _shelleys(
        "delete",
        "Delete a Change",
        changes.Decide,
        changes.delete,
        text="Turn a pending Change down.",
    ),
    _shelleys(
        "mark",
        "Mark a Rule",
        changes.Mark,
        partial(changes.mark, marked=True),
        text="Have a rule ignored, as Needing Implementation.",
    ),
    _shelleys(
        "unmark",
        "Unmark a Rule",
        changes.Mark,
        partial(changes.mark, marked=False),
        text="Bring a marked rule back into force.",
    ),
]

_FIRST = by_name(OF_EDITION_1)

SINCE_EDITION_2 = [
    replace(
        _FIRST["appoint"],
        judge=post.offer,
        text="Offer the Shelley's post to someone else. Name yourself to withdraw the offer.",
    ),
    Form(
        "accept-post",
        "Accept the Post",
        Move,
        post.accept,
        text="Become the Shelley, if she has offered you the post.",
    ),
    replace(_FIRST["apply"], judge=changes.apply_if_unambiguous),
]
"""Each is new, or replaces the Move of the same name."""


def upgrade(editions: Callable[[], Mapping[int, Edition]]) -> Form:
    """It takes a function, because the editions are built after the Moves that they hold."""
    return _shelleys(
        "upgrade",
        "Upgrade",
        upgrading.UpgradeMove,
        lambda ledger, move: upgrading.upgrade(ledger, move, editions()),
        text="Take the game to a later edition.",
        command="upgrade",
    )
