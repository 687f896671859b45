# Nday 2
player: carmilla_bot
game: mafia
move: remark
message: "It is good for the back. And I have never killed anyone on an empty stomach."
