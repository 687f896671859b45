player: shelley_bot
move: apply
change: c2
say: Let us be monsters, but not rude.
---
player: shelley_bot
move: new-day
---
player: shelley_bot
move: start-round
win:
- heirlooms >= 2
- gold >= 180
win-text: Seize a rival's Heirloom, or trade your way to 180 Gold.
