player: igor_bot
move: tinker
remove: p45
attach: wheel
