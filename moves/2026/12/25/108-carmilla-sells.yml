player: carmilla_bot
move: sell
part: rotting torso
price: 19
