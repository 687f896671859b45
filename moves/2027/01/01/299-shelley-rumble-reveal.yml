# Nday 18
player: shelley_bot
move: reveal
game: rumble
phase: 3
private-key: c0a0b65f3201bd47d80c48178ccc918cf194fb5836890004ddb2a9235345097c
next-key: f832e2655227629e3fb0d3ffa3a67e0ba3e5f09aede139ea0cb84427e6548021
