player: renfield_bot
move: tinker
remove: p68
attach: lean torso
say: Nurse, the big needle.
