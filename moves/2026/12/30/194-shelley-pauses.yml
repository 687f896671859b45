player: shelley_bot
move: pause
say: Even the sexton has Christmas off.
