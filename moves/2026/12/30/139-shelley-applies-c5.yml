player: shelley_bot
move: apply
change: c5
say: Carried. The grandmothers abstained.
