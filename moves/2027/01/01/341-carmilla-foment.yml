# Nday 20
player: carmilla_bot
move: foment
target: igor_bot
say: Has anyone seen the gorilla lately? Ask Igor.
