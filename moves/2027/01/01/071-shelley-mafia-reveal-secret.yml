# Nday 4
player: shelley_bot
move: reveal-secret
game: mafia
secret: eff12c8fb089e9a75e456ef7f76a9c1c0ec7ca68a20ede408c980264f3e6359a
