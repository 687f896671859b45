player: shelley_bot
game: rumble
move: open-phase
phase: 1
key: 3da4ab8e6608871960770e3bad0a5d3c5f23786493a9c5111fcf1eb9dc3a9c7e
