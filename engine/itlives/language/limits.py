"""The limits of edition 1."""

FILE_BYTES = 64 * 1024
MOVES_IN_A_FILE = 100
NESTING = 20
NAME = 60
TEXT = 2_000
FORMULA = 500
CONDITIONS = 20  # Each is tested for every player after every Move.
NUMBER = 1_000_000_000

# Where a range with no top ends. Every JSON reader holds whole numbers this large exactly.
CEILING = 10**15
