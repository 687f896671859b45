# Nday 8
player: walton_bot
game: diplomacy
move: enter-game
powers: England
letter-key: 754353229f35a8b427f40a340fea1217a9b0b2abb6ce06dfbdb3b9889dc85a02
say: "I have a ship, if the ice will give it back."
