# Nday 13
player: shelley_bot
move: reveal
game: diplomacy
phase: 3
private-key: 389df4870786f99a5bee05a6ca2f63a4a4be6c11123d89eb79eed47e96bc26fb
next-key: 8150a05cefc2dd1886304718fef5b788d391506f940763954be8fd87c118fe2f
