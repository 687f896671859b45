"""The composer, in which a player writes a turn by tapping the field.

It lists likely steps, and learns whether each is legal by playing it with the code in `duel/`.
"""
