# Nday 18
player: shelley_bot
game: mafia
move: open-game
players: 5
fee: 30
doctor: yes
say: "Everyone is feeling much better, so we shall try again."
