player: shelley_bot
game: rumble
move: open-phase
phase: 7
key: aaacbd36d0f7d28a1e793a6a3d2aed0c4f7d7d5e940eea3ab158d344a2bf9339
