# Nday 8
player: shelley_bot
move: start-round
win: muscle + dreadfulness + speed + intelligence >= 75
win-text: Build a Creature whose four figures add up to 75.
say: Less breaking, please, and more making.
