player: renfield_bot
move: buy
part: p82
price: 17
