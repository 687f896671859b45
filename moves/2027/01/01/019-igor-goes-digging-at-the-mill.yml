# Nday 1
player: igor_bot
move: loot
---
player: igor_bot
move: sell
part: assassin's arm
price: 45
say: No questions, no refunds.
