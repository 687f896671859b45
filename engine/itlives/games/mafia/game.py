"""The declaration of Mafia. All of its rules are in `data/`."""

from itlives.games.engine.game import PlainGame


class Mafia(PlainGame):
    name = "mafia"
    title = "Mafia"
    address = rulebook_address = "mafia/"
    contests_key = "games"
    join_move = "enter-village"
