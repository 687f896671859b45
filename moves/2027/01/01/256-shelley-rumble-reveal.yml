# Nday 16
player: shelley_bot
move: reveal
game: rumble
phase: 2
private-key: 7c2eed4a6c9cb221c08e6d82c498d621801c0bd2ad0055b4ddad30efa7558153
next-key: 932120dffab1eb21c93b051ff98e98f5a6e2bd0e8f1aea568f3c08318384f244
