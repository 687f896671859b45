"""The verbs that It Lives! adds to the common ones.

The common verbs are in `itlives.rules.verbs` and, for edition 2, `itlives.games.engine.verbs`.

CONTRIBUTING.md has the steps for adding a verb. A verb is a class like `Mend` in `on_parts.py`:

1. It has a field that is named for the verb, and one for each further key. A field
   `find_part` is written `find-part` in YAML, and a field `break_` is written `break`.
2. `check` runs when a Change is proposed. It checks each field. It also declares every die that
   `play` may cast (`checker.cast`), and every occasion that it may trigger (`checker.trigger`).
3. `play` changes the state, and must not fail. Record an event if the history should mention it,
   and give a new kind of event its words in `event_phrases.py`. Wins do not depend on events.
4. `describe` returns the verb's line in the published rulebook.
"""

from itlives.games.it_lives.verbs import on_parts, on_players
from itlives.rules import verbs
from itlives.rules.effects import Verbs

EDITION_1_VERBS: Verbs = verbs.VERBS | on_parts.VERBS | on_players.VERBS
"""These never change, so that a Change that edition 1 refused stays refused.

A new verb goes in `extended.py`.
"""
