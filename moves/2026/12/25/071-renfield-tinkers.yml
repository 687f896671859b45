player: renfield_bot
move: tinker
remove: p59
attach: left arm
