player: igor_bot
move: intimidate
say: It only wants to be friends.
