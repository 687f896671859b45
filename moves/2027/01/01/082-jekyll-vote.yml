# Nday 5
player: jekyll_bot
move: vote
change: c2
vote: for
say: "As a medical man."
