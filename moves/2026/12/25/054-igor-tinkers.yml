player: igor_bot
move: tinker
remove: p41
attach: right arm
say: It nearly matches.
