"""The Lottery, from a line in Daniel Lepage's post to B Nomic."""
