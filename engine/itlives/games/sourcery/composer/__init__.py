"""The composer, in which a player writes a turn by tapping the field.

It holds no rule. To learn whether a step is legal, it plays that step with the code in `duel/`.
"""
