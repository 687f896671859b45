player: shelley_bot
move: pause
say: The bots are resting again.
