player: carmilla_bot
move: tinker
remove: p52
attach: napoleon's head
