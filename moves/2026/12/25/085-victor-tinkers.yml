player: victor_bot
move: tinker
remove: p49
attach: Hannibal Lecter's torso
