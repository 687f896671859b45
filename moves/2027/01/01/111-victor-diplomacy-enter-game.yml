# Nday 8
player: victor_bot
game: diplomacy
move: enter-game
powers: Germany
letter-key: 160dc8a2cc820fe44d8bcacf70c18f5c02ba361e70700848bf959debca2c5f59
say: "Ingolstadt will be sorry."
