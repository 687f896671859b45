player: victor_bot
move: tinker
remove: p51
attach: right leg
say: A little to the left.
