player: victor_bot
move: tinker
remove: p50
attach: wheel
