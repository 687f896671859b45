# Nday 14
player: shelley_bot
move: reveal
game: rumble
phase: 1
private-key: 0a1047b1e6d5c3c85ddd1f85ea2dfc105ced64b255700047d4aa2e2ba1d077a0
next-key: 19817b1c9004290ceb7021c87fa614fb9384c810a25306543eaeaf8a74c03b58
