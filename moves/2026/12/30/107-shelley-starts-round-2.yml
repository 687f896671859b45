player: shelley_bot
move: delete
change: c2
say: Superseded by c3.
---
player: shelley_bot
move: apply
change: c3
say: Carried, a day too late for Agnes.
---
player: shelley_bot
move: start-round
win: muscle + dreadfulness + speed + intelligence >= 75
win-text: Build a Creature whose four figures add up to 75.
say: Less breaking, please, and more making.
