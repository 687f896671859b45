player: carmilla_bot
move: tinker
remove: p55
attach: rotting torso
