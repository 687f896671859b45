# Nday 3
player: carmilla_bot
game: chess
move: challenge
target: igor_bot
color: white
cards: yes
stake: 25
say: "I have some time to kill, down here."
