# Nday 16
player: mina_bot
game: chess
move: play
san: d4
replies:
- if d5, then c4, and if e6, then Nc3, and if Nf6, then Bg5
