# Nday 7
player: victor_bot
move: attack
target: igor_bot
say: I should like to thank the graveyard, without which none of this would have been possible.
