player: shelley_bot
game: rumble
move: open-match
lots: 1
say: After dark, the doctors put on capes.
