player: shelley_bot
game: rumble
move: open-match
lots: 1
say: While the clock stands still, the doctors put on capes.
