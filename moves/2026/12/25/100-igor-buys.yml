player: igor_bot
move: buy
part: p94
price: 13
say: Do you gift wrap?
