# Nday 12
player: igor_bot
move: intimidate
say: She only wants to be friends.
