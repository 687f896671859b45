player: mary
move: found
title: Four draws
edition: 1
id: lottery
dice: open
seed: tombola

# The first is drawn by the Shelley.
player: mary
game: lottery
move: open-draw
price: 25
house: 10

player: alice
game: lottery
move: buy-tickets
price: 25
tickets: 3

player: bob
game: lottery
move: buy-tickets
price: 25

player: mary
game: lottery
move: draw-winner

# The second draws itself.
player: mary
game: lottery
move: open-draw
price: 100
ndays: 1

player: bob
game: lottery
move: buy-tickets
price: 100
tickets: 20

player: bob
game: lottery
move: buy-tickets
price: 100
tickets: 2

player: carol
game: lottery
move: buy-tickets
price: 100
tickets: 2

player: mary
move: new-day

# Nobody wants the third, and the fourth is cancelled.
player: mary
game: lottery
move: open-draw
price: 999
ndays: 1

player: mary
move: new-day

player: mary
game: lottery
move: open-draw
price: 5

player: alice
game: lottery
move: buy-tickets
price: 5

player: mary
game: lottery
move: abandon-draw
reason: The price was a slip.
