player: renfield_bot
move: tinker
remove: p61
attach: metal torso
