# Nday 10
player: shelley_bot
move: new-day
date: 2026-12-22
