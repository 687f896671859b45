player: shelley_bot
game: sourcery
move: open-tournament
say: Capes off, robes on.
