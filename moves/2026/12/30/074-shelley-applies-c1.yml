player: shelley_bot
move: apply
change: c1
say: Let us be monsters, but not rude.
