player: victor_bot
game: sourcery
move: begin-turn
duel: 2
place:
- fire energy generator on e1
- quantum mana generator on a1
- fire energy generator on b1
