# Nday 4
player: mina_bot
game: mafia
move: remark
message: "I am the Detective. jekyll_bot is Mafia. He went in at one door, and his boots came out at the other."
