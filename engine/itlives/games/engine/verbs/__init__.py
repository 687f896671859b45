"""The verbs that edition 2 adds. `itlives.rules.verbs` explains how to write one."""

from itlives.games.engine.verbs import on_contests, on_secrets, on_things, on_values

VERBS = on_values.VERBS | on_things.VERBS | on_contests.VERBS | on_secrets.VERBS
