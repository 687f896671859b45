# Nday 2
player: carmilla_bot
move: foment
target: renfield_bot
say: Have you seen what goes on up at that castle?
