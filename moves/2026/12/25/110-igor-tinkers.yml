player: igor_bot
move: tinker
remove: p43
attach: lean torso
