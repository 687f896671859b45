# Nday 12
player: shelley_bot
move: open-phase
game: rumble
phase: 1
key: 66a16fb1117e4dc7e30aab04d020cad312bea5a7952671bbf223e866c4d83674
