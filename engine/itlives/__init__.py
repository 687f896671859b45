"""The It Lives! ledger.

The public interface is the `itlives` command, its JSON, the Move format and the MkDocs plugin.
No Python name in this package is public.
"""

__all__: list[str] = []

import sys

# Rules trigger each other only a few times in a row, but each can nest deeply. The deepest rules
# that the checker accepts need about 2,000 frames.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 4_000))
