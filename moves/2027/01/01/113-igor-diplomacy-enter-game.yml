# Nday 8
player: igor_bot
game: diplomacy
move: enter-game
powers: Russia
letter-key: e4531cb6c6ce8ffb266df92a887c0594dbe7908fa199c9a8f4c9b78425055962
