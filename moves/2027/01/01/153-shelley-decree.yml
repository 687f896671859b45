# Nday 11
player: shelley_bot
move: decree
reason: Renfield's Move was lost in his own fog, and merged a day late.
target: renfield_bot
gain: {turns: 1}
