# Nday 14
player: carmilla_bot
move: mend
part: strong arm
say: A stitch in time.
