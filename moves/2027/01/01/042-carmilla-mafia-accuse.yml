# Nday 2
player: carmilla_bot
game: mafia
move: accuse
target: victor_bot
say: "Ask him what he keeps under the sheet."
