player: renfield_bot
move: mend
part: wooden leg
say: A stitch in time.
