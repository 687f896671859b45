player: igor_bot
move: buy
part: p99
price: 19
