# Nday 3
player: victor_bot
move: attack
target: igor_bot
say: Five Gold short of winning, is he? For science!
