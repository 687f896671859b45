# Nday 8
player: carmilla_bot
game: diplomacy
move: enter-game
powers: Austria
letter-key: 656e5736a5ecb7425b89be6ca14709b3f461ea6a58cdb497f4e0d9a579573933
say: "I am buried there."
