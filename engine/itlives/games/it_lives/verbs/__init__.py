"""The effects that It Lives! adds to the common ones."""

from itlives.games.it_lives.verbs import on_parts, on_players
from itlives.language import verbs

VERBS = verbs.VERBS | on_parts.VERBS | on_players.VERBS
