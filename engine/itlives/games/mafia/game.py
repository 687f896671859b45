"""The declaration of Mafia. All of its rules are in `data/`."""

from itlives.games.engine.game import PlainGame


class Mafia(PlainGame):
    name = "mafia"
    title = "Mafia"
    address = "mafia/"
    rulebook_address = "mafia/rulebook/"
    contests_key = "games"
    join_move = "enter-game"
    pages = "itlives.games.mafia.pages.game_pages:MafiaPages"
    bots = "itlives.games.mafia.bots.bot_set:bots_for"
    strategies = ("sensible", "random")
