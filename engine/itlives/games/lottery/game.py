"""The declaration of the Lottery. All of its rules are in `data/`."""

from itlives.games.engine.game import PlainGame


class Lottery(PlainGame):
    name = "lottery"
    title = "Lottery"
    address = rulebook_address = "lottery/"  # Its page on the site.
    contests_key = "draws"  # In `state --json`.
