# Nday 0
player: shelley_bot
move: commit-secret
game: mafia
contest: 1
key: 7048897067543dbcd3f83d98903ea1c586953f234fbb0221e482af06fdd45a3d
