player: victor_bot
move: tinker
remove: p66
attach: abnormal head
say: Who needs symmetry?
