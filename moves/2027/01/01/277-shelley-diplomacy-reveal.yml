# Nday 17
player: shelley_bot
move: reveal
game: diplomacy
phase: 6
private-key: 2eec65c0be6775ea876294a74b335b1810e231a442e6b916fa8012f12749e094
next-key: e8c702c27e916944ba769748f955c64260737f2fecec77463d13a9689e6da43c
