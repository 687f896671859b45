player: victor_bot
game: sourcery
move: begin-turn
duel: 2
place:
- quantum mana generator on g1
- fire energy generator on f1
- fire energy generator on c1
