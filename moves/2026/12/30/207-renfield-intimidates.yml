player: renfield_bot
move: intimidate
say: Boo, if it is no trouble.
