player: igor_bot
move: tinker
remove: p94
attach: rotting torso
