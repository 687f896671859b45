"""Helpers with which the tests of the workflows set up the fake GitHub, and read from it."""

import re
from datetime import date, timedelta

from itlives.admin.clock import today
from support.pulls import move


def set_date_back(days):
    """Return the file of a decree that says that the current Nday began `days` ago."""
    last = date.fromisoformat(today()) - timedelta(days)
    return {"moves/old.yml": move("mary", f"decree\nreason: Time passes.\ndate: {last}")}


def played_moves(github):
    """Return the player and name of each Move, leaving out the opening and routine Moves."""
    entries = github.bare.ledger().entries[4:]
    assert all(entry.status != "waiting" for entry in entries)
    return [
        f"{entry.player} {entry.move}" + " refused" * (entry.status == "refused")
        for entry in entries
        if entry.status == "refused" or entry.move not in ("roll", "bind", "decree", "autopilot")
    ]


def main_tip(github):
    return github.bare.git("rev-parse", "main")


def comment_and_status_writes(github):
    """Return the requests that changed a comment or a status."""
    pattern = r"(POST|PATCH|DELETE) /api.*/(issues|statuses)/"
    return [line for line in github.requests if re.match(pattern, line)]


def open_two_bids_for_a_wheel(github):
    """Put a wheel on sale, and return the numbers of carol's and bob's pull requests to buy it."""
    grant = move("mary", "decree\nreason: x\ntarget: alice\ngrant: wheel")
    sale = move("alice", "sell\npart: wheel\nprice: 30")
    github.commit({"moves/4.yml": grant, "moves/5.yml": sale, "moves/6.yml": move("carol", "join")})
    return [
        github.open_pull(buyer, {f"moves/{buyer}.yml": move(buyer, "buy\npart: wheel\nprice: 30")})
        for buyer in ("carol", "bob")
    ]


def set_roster(github, roster):
    github.commit({f"moves/auto{len(roster)}.yml": move("mary", f"autopilot\nroster: [{roster}]")})
