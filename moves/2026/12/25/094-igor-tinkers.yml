player: igor_bot
move: tinker
remove: p65
attach: slimy tentacles
