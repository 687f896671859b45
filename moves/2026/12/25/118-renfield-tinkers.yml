player: renfield_bot
move: tinker
remove: p60
attach: strong arm
