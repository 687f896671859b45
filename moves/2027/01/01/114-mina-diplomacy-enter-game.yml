# Nday 8
player: mina_bot
game: diplomacy
move: enter-game
powers: France
letter-key: 90f7b69e3090822ea6055a83b0bf2b7fd23ee620b97705540ee0ecc35b25a04c
say: "I have learned all the train times."
