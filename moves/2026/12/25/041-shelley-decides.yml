player: shelley_bot
move: delete
change: c3
say: Superseded by c4.
---
player: shelley_bot
move: apply
change: c4
---
player: shelley_bot
move: apply
change: c5
---
player: shelley_bot
move: mark
rule: foment
say: The village has asked for a quiet week.
---
player: shelley_bot
move: new-day
