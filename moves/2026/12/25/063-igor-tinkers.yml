player: igor_bot
move: tinker
remove: p42
attach: left arm
