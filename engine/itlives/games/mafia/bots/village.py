"""The village as one bot sees it.

`PublicView` holds only what everyone knows, and alone decides when a bot moves. `Suspicions` adds
the bot's own notes, and decides only whom it names and what it says.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from itlives.games.base.bots import Seat
from itlives.games.engine.game import PlainGame
from itlives.games.engine.secrets.progress import secrets_of
from itlives.games.engine.world import GAME
from itlives.games.mafia.constants import ALIVE, DETECTIVE, LYNCHED, MAFIA
from itlives.ledger.entry import Entry

_CLAIM = re.compile(r"\bi(?: am|['\u2019]m) (?:the |a )?detective\b")
_FINDING = re.compile(r"([\w-]+) is (not )?(?:the |a )?mafia\b")

# How many times more a bot suspects a player, for each piece of evidence.
_ACCUSED_MAFIA, _ACCUSED_INNOCENT = 0.5, 1.3
_SAID_TO_BE_MAFIA, _SAID_TO_BE_INNOCENT, _CLAIMS_TO_BE_DETECTIVE, _LIED = 6, 0.3, 0.3, 20
# No weight is 0, so that no accusation proves what its sender knows.
_EXPOSED, _CLEARED, _ALLY = 100, 0.03, 0.1


class Claim(NamedTuple):
    """A finding, told by someone who says that they are the Detective."""

    speaker: str
    target: str
    is_mafia: bool


class PublicView:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.game: PlainGame = seat.game
        logins = self.game.logins()
        self.living = [login for login in logins if self.value(login, "fate") in (ALIVE, "")]
        self.people = [login for login in self.living if login in seat.people]
        self.accusing = {login: str(self.value(login, "accusing")) for login in self.living}
        self.accusers = Counter(filter(None, self.accusing.values()))

    def value(self, holder: str, name: str) -> Any:
        """Return a stored Attribute, or "" if a Change has removed it."""
        attribute = self.game.rulebook.attributes.get(name)
        start = attribute.start if attribute else ""
        return self.game.world.values.get(name, {}).get(holder, start)

    @property
    def is_last_nday(self) -> bool:
        due = self.game.world.due
        return due is None or self.game.nday + 1 >= due

    @property
    def has_detective(self) -> bool:
        """Whether the village has one who may still be alive."""
        return bool(self.value(GAME, "detectives")) and DETECTIVE not in self.dead_roles.values()

    def public_random(self, purpose: str, login: str) -> float:
        """Return a number from 0 up to 1 that anyone can work out. It lasts for this phase."""
        secrets = secrets_of(self.game)
        text = f"{purpose} {login} {secrets.deal} {len(secrets.announced)}"
        return int.from_bytes(sha256(text.encode()).digest()[:4]) / 2**32

    @cached_property
    def history(self) -> Sequence[Entry]:
        return self._seat.history()

    @cached_property
    def moves_today(self) -> Counter[tuple[str | None, str | None]]:
        """How often each player has made each Move in this phase."""
        counts = Counter[tuple[str | None, str | None]]()
        for entry in reversed(self.history):
            if entry.move == "announce":
                break
            counts[entry.player, entry.move] += 1
        return counts

    @cached_property
    def dead_roles(self) -> dict[str, str]:
        dead = (login for login in self.game.logins() if login not in self.accusing)
        return {login: self.value(login, "role") for login in dead}

    @cached_property
    def claims(self) -> list[Claim]:
        """The findings in remarks such as "I am the Detective. bob is Mafia."."""
        claims, claimants = [], set()
        for entry in self.history if self.value(GAME, "detectives") else ():
            if entry.move == "remark" and entry.player:
                words = str(entry.events[0].get("keys", {}).get("message", "")).lower()
                claimants |= {entry.player} if _CLAIM.search(words) else set()
                for target, denial in _FINDING.findall(words) if entry.player in claimants else ():
                    if target in self.game.logins():
                        claims.append(Claim(entry.player, target, not denial))
        return list(dict.fromkeys(claims))

    @cached_property
    def liars(self) -> set[str]:
        """Those whose claim a dead player's role has disproved."""
        roles = self.dead_roles
        return {
            speaker
            for speaker, target, is_mafia in self.claims
            if (roles.get(speaker) != DETECTIVE and (speaker in roles or not self.has_detective))
            or (target in roles and (roles[target] == MAFIA) != is_mafia)
        }

    @cached_property
    def standing_claims(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.speaker not in self.liars]

    def past_lynchings(self) -> Iterator[tuple[str, str]]:
        """Yield each accuser of a player who was lynched, with that player's role."""
        for closed in secrets_of(self.game).announced:
            for accuser, target in closed.values.get("accusing", {}).items():
                if target and self.value(str(target), "fate") == LYNCHED:
                    yield accuser, self.value(str(target), "role")


class Suspicions:
    def __init__(self, seat: Seat, village: PublicView) -> None:
        self._seat, self._village = seat, village
        self.others = [login for login in village.living if login != seat.login]
        self.role = village.value(seat.login, "role")
        notes = seat.knowledge.notes if seat.knowledge else ()
        facts = [line.facts for note in notes for line in note.lines]
        self.allies, self.exposed, self.cleared = (
            [it[name] for it in facts if it.get(name) in self.others]
            for name in ("ally", "exposed", "cleared")
        )

    def weights(self) -> dict[str, float]:
        """Return how much the bot would like to see each other living player lynched."""
        village, evidence = self._village, list[tuple[str, float]]()
        for accuser, role in village.past_lynchings():
            evidence.append((accuser, _ACCUSED_MAFIA if role == MAFIA else _ACCUSED_INNOCENT))
        for speaker, target, is_mafia in village.standing_claims:
            is_false = target == self._seat.login and is_mafia
            evidence.append((target, _SAID_TO_BE_MAFIA if is_mafia else _SAID_TO_BE_INNOCENT))
            is_rival = is_false or self.role == DETECTIVE
            evidence.append((speaker, _LIED if is_rival else _CLAIMS_TO_BE_DETECTIVE))
        evidence += [(login, _LIED) for login in village.liars]
        weights = dict.fromkeys(self.others, 1.0)
        for login, factor in evidence:
            if login in weights:
                weights[login] *= factor
        for known, weight in ((self.exposed, _EXPOSED), (self.cleared, _CLEARED)):
            weights |= dict.fromkeys(known, weight)
        return weights | {login: min(weights[login], 1) * _ALLY for login in self.allies}


def ranked(seat: Seat, weights: dict[str, float]) -> list[str]:
    """Return the players in a secret random order. The chance to be first follows the weight."""
    return sorted(weights, key=lambda login: -(seat.secret() ** (1 / weights[login])))
