player: renfield_bot
move: buy
part: p68
price: 40
say: I have just the place for it.
