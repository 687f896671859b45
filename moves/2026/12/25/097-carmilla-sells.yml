player: carmilla_bot
move: sell
part: lean torso
price: 13
