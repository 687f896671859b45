# Nday 20
player: shelley_bot
move: new-day
date: 2027-01-01
