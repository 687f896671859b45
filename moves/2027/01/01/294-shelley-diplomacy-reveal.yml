# Nday 18
player: shelley_bot
move: reveal
game: diplomacy
phase: 8
private-key: 8b02306e8c0fa8394c77ea792d74fcea2423c81b207d94d1ad1d445b9a1cdf59
next-key: bbe5f1211ce1bb70e2e821ee7f5bd4061ceba66416c4b37d9b652faf0b699061
