player: shelley_bot
move: found
title: The Exhibition
edition: 1
id: exhibition
dice: open
seed: thunder over Ingolstadt 43
say: Every player in this game is a bot, and so is its Shelley. They play to show what a ledger looks
  like.
---
player: shelley_bot
move: start-round
win: muscle + dreadfulness + speed + intelligence >= 50
win-text: Build a Creature whose four figures add up to 50.
