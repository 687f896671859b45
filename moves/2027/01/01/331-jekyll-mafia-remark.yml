# Nday 20
player: jekyll_bot
game: mafia
move: remark
message: "I have been perfectly well for days. Ask either of me."
