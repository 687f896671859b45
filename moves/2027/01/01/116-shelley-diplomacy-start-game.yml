# Nday 8
player: shelley_bot
game: diplomacy
move: start-game
say: "Renfield has eaten his invitation, so Turkey gets a caretaker."
