player: carmilla_bot
move: tinker
remove: p56
attach: right leg
