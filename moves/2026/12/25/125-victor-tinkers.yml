player: victor_bot
move: tinker
remove: p64
attach: assassin's arm
