"""One game of Mafia as it stands, or as it ended. It reads only the public state, and not the log.

A Change may rename or retire any Attribute, so each is optional here.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from itlives.games.engine import state_json
from itlives.games.engine.game import PlainGame
from itlives.games.engine.sealed import progress
from itlives.games.mafia.constants import ALIVE


class Resident(NamedTuple):
    login: str
    fate: str = ALIVE
    role: str | None = None
    """None until it has been announced."""
    accusing: str | None = None
    accusers: Sequence[str] = ()
    is_awaited: bool = False
    has_sealed: bool = False
    has_won: bool = False

    @property
    def is_alive(self) -> bool:
        return self.fate == ALIVE


@dataclass(frozen=True, slots=True)
class Village:
    number: int
    residents: Mapping[str, Resident]
    record: Mapping[str, Any]
    """The contest, as `state --json` shows it."""
    phase: str = ""
    """The running phase, or the one whose outcome the Scribe has yet to announce."""
    is_night: bool = False
    majority: int | None = None
    """How many accusers lynch a player at once. None if a Change has altered that rule."""

    @property
    def address(self) -> str:
        return f"mafia/games/{self.number}/"

    @property
    def ending(self) -> str | None:
        ending: str | None = self.record["ending"]
        return ending

    @property
    def living(self) -> list[Resident]:
        return [resident for resident in self.residents.values() if resident.is_alive]

    @property
    def accused(self) -> list[Resident]:
        """Those who are accused now, the most accused first."""
        accused = (resident for resident in self.residents.values() if resident.accusers)
        return sorted(accused, key=lambda resident: -len(resident.accusers))

    @property
    def free_places(self) -> int:
        is_open = self.phase == "gathering"
        return max(0, self.number_of("seats") - len(self.residents)) if is_open else 0

    def number_of(self, name: str) -> int:
        """Return one of the game's own numbers, or 0 if it has no such Attribute."""
        value = self.record.get(name)
        return value if isinstance(value, int) else 0


def list_villages(game: PlainGame) -> list[Village]:
    """Return every game so far. The running one is last."""
    past = [_finished(record) for record in game.world.contests]
    return past if game.world.began is None else [*past, _running(game)]


def latest_village(game: PlainGame) -> Village | None:
    if game.world.began is not None:
        return _running(game)
    return _finished(game.world.contests[-1]) if game.world.contests else None


def _finished(record: Mapping[str, Any]) -> Village:
    # Roles mean nothing in a game that ended before its first day.
    roles = _by_player(record, "role") if record.get("days") != 0 else {}
    residents = {
        login: Resident(login, fate, roles.get(login), has_won=login in record["winners"])
        for login, fate in _fates(record).items()
    }
    return Village(record["number"], residents, record, is_night=record["ending"] == "mafia-wins")


def _running(game: PlainGame) -> Village:
    record, sealing = state_json.contest_json(game), progress.sealing_of(game)
    closed = sealing.secrets.closed if sealing.secrets else None
    phase = closed.name if closed else game.world.phase
    seals = closed.seals if closed else sealing.phase.seals if sealing.phase else {}
    roles, accusing = _by_player(record, "role"), _by_player(record, "accusing")
    awaited = progress.awaited(game)
    residents = {
        login: Resident(
            login,
            fate,
            roles.get(login),
            accusing.get(login),
            [accuser for accuser, target in accusing.items() if target == login],
            login in awaited,
            login in seals,
        )
        for login, fate in _fates(record).items()
    }
    majority = sum(resident.is_alive for resident in residents.values()) // 2 + 1
    return Village(
        record["number"],
        residents,
        record,
        phase,
        phase in game.rulebook.sealed_phases,
        majority if _has_standard_majority(game) else None,
    )


def _has_standard_majority(game: PlainGame) -> bool:
    ours, standard = (
        [
            rulebook.written["phase"].get("day", {}).get("until"),
            *map(rulebook.written["attribute"].get, ("accusers", "living")),
        ]
        for rulebook in (game.rulebook, game.standard_rulebook)
    )
    return ours == standard


def _fates(record: Mapping[str, Any]) -> dict[str, str]:
    # Any Attribute of players lists them all, and a Change may have removed "fate".
    players = next((value for value in record.values() if isinstance(value, dict)), {})
    fates = _by_player(record, "fate")
    return {login: fates.get(login, ALIVE) for login in players}


def _by_player(record: Mapping[str, Any], name: str) -> dict[str, str]:
    """Return the players' values of an Attribute that holds words or logins."""
    values = record.get(name)
    pairs = values.items() if isinstance(values, dict) else ()
    return {login: value for login, value in pairs if isinstance(value, str)}
