player: shelley_bot
move: unmark
rule: foment
say: The village is bored.
