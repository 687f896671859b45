# Nday 19
player: victor_bot
move: attack
target: igor_bot
say: I have beaten one Agnes already.
