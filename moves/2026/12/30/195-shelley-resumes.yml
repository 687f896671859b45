player: shelley_bot
move: resume
say: The bots have had their rest, and their pudding.
