player: renfield_bot
move: foment
target: carmilla_bot
say: I shall whisper it, then.
