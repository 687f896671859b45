player: shelley_bot
game: rumble
move: reveal
phase: 6
private-key: 2505379e9ae24d66595194bdb34772f30e79d04987965374c12835c6dc4789ef
next-key: aaacbd36d0f7d28a1e793a6a3d2aed0c4f7d7d5e940eea3ab158d344a2bf9339
say: Mind the chimney pots on your way down.
