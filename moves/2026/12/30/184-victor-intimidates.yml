player: victor_bot
move: intimidate
say: Say good evening to the nice people.
