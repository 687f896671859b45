# alice mates for a stake with the help of replies. Then bob plays a card and resigns. A third game
# is drawn by agreement, a fourth is claimed on time, and the Shelley abandons the fifth.
player: mary
move: found
title: Five Boards
edition: 2
dice: open
seed: boards
id: boards

- {player: alice, game: chess, move: challenge, target: bob, color: white, stake: 10}

- {player: bob, game: chess, move: accept, target: alice}

- {player: alice, game: chess, move: play, san: e4, replies: "if e5, then Bc4"}

- {player: bob, game: chess, move: play, san: e5}

- {player: bob, game: chess, move: play, san: Nc6}

- {player: alice, game: chess, move: play, san: Qh6}

- {player: alice, game: chess, move: play, san: d1h5, replies: "if Nf6, then Qxf7"}

- {player: bob, game: chess, move: play, san: nf6}

- {player: bob, game: chess, move: challenge, target: alice, color: white, cards: yes}

- {player: alice, game: chess, move: accept, target: bob}

- {player: bob, game: chess, move: play, card: rigor-mortis, san: e4}

- {player: alice, game: chess, move: play, san: e5}

- {player: bob, game: chess, move: resign}

- {player: alice, game: chess, move: challenge, target: carol}

- {player: carol, game: chess, move: accept, target: alice}

- {player: carol, game: chess, move: offer-draw}

- {player: alice, game: chess, move: offer-draw}

- {player: carol, game: chess, move: challenge, target: bob, color: white}

- {player: bob, game: chess, move: accept, target: carol}

- {player: carol, game: chess, move: play, san: d4}

- {player: carol, game: chess, move: claim}

- {player: mary, move: new-day}

- {player: mary, move: new-day}

- {player: mary, move: new-day}

- {player: carol, game: chess, move: claim}

- {player: alice, game: chess, move: challenge, target: bob, fen: 4k3/8/8/8/8/8/8/R3K3 w}

- {player: bob, game: chess, move: accept, target: alice}

- {player: mary, game: chess, move: abandon-game, board: 5, reason: The board is on fire.}
