# Nday 3
player: carmilla_bot
game: chess
move: play
san: e4
replies:
- if e5, then Bc4, and if Nc6, then Qh5
