"""The bots of Sourcery. `duellist` chooses their Moves, and `bot_set` lists them."""
