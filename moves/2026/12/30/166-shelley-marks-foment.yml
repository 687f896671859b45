player: shelley_bot
move: mark
rule: foment
say: The village has asked for a quiet weekend.
