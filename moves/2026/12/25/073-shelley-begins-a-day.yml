player: shelley_bot
move: new-day
