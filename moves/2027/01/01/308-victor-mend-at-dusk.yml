# Nday 19
player: victor_bot
move: mend
part: right arm
say: How hard can sewing be?
