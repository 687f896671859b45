# Nday 0
player: shelley_bot
game: mafia
move: open-game
players: 7
fee: 30
detective: yes
say: "Somebody in this village is not what they seem. Well, one more than usual."
