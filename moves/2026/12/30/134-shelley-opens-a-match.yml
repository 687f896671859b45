player: shelley_bot
game: rumble
move: open-match
lots: 1
say: The capes are back from the laundry.
