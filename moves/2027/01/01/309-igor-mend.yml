# Nday 19
player: igor_bot
move: mend
part: right leg
say: Always the knee. But I wrote this rule.
