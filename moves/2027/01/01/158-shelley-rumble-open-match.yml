# Nday 11
player: shelley_bot
game: rumble
move: open-match
lots: 1
automatic: yes
say: "After dark, the doctors put on capes."
