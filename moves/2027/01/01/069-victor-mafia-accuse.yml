# Nday 4
player: victor_bot
game: mafia
move: accuse
target: jekyll_bot
say: "One should never experiment on oneself. That is what other people are for."
