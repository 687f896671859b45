player: renfield_bot
move: tinker
remove: p62
attach: left leg
