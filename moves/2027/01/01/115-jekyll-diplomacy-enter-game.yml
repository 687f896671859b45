# Nday 8
player: jekyll_bot
game: diplomacy
move: enter-game
powers: Italy
letter-key: 2d1dfbd04120e91b0070ac2f918fcc715ba600601807d926681c17affbdbb707
say: "I am in two minds about everyone."
