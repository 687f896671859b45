player: renfield_bot
move: loot
say: Mind the roots, and the residents.
