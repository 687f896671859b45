"""The bots of Chess. They use only whole numbers, so they play alike on every machine."""
