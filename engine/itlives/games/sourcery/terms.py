"""The numbers of edition 1."""

LIFE = 20
PLACEMENTS = 3  # In a turn.
BOX = 1  # Energy.
POWERUPS = 3  # On one piece.
HEAD_START = {"energy": 4, "mana": 3}  # For the second player, whom bot play shows to need it.
TURNS = 100  # Of both players together.
PATIENCE = 3  # Ndays.

DECK = 40
OF_A_KIND = 4
SUBLEVELS = 10
DUELS = 3  # Of one player's, at once.

MOST = 999  # Life, a resource, or a figure of a piece's.
LIST = 64  # The steps under one key of a Move.
TRIGGERS = 4  # Of a template's.
MODES = 4

# A step is an effect, or a name, number or sign in a formula.
TRIGGER_STEPS = 2_000
NARROWING_STEPS = 50
PHASE_STEPS = 50_000  # For all the chains of one phase.
DEED_STEPS = 50  # The log keeps every deed.
