player: shelley_bot
move: apply
change: c4
say: Carried, by those who could find the hall.
