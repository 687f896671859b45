"""A Creature's figures, from its parts, their specials and the Weather."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from itlives.games.it_lives.rulebook import Rulebook, Special
from itlives.language.names import Absent, Path
from itlives.language.words import fold

Body = tuple[str, ...]
"""The templates of a Creature's unbroken parts."""


class Figures(NamedTuple):
    attributes: Mapping[str, int]
    status: Literal["alive", "incapacitated", "dead"]


def wearing(body: Body, template: str) -> int:
    return sum(fold(name) == template for name in body)


@dataclass(slots=True)
class _Circumstances:
    """All that a special's `while` can see. Figures are not in it, so none depends on itself."""

    body: Body
    weather: str
    against: Body | None

    def look(self, path: Path) -> str:
        return self.weather if path == ("weather",) else path[0]

    def count(self, path: Path, word: str) -> int:
        body = self.against if path[0] == "opponent" else self.body
        if body is None:
            raise Absent
        return wearing(body, word)


class Anatomy:
    """Works out figures under one rulebook. They follow from the arguments alone, so are kept."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.figures = lru_cache(maxsize=4096)(self._figures)

    def _figures(self, body: Body, weather: str, against: Body | None) -> Figures:
        rulebook = self.rulebook
        bonuses = [special.bonus for special in self._awake(_Circumstances(body, weather, against))]
        bonuses.append(rulebook.weather[weather].bonus)
        attributes = {
            name: attribute.held(
                sum(rulebook.figure(template, name) for template in body)
                + sum(bonus.get(name, 0) for bonus in bonuses)
            )
            for name, attribute in rulebook.creature_attributes.items()
        }
        if not any(attributes.values()):
            return Figures(attributes, "dead")
        return Figures(attributes, "alive" if all(attributes.values()) else "incapacitated")

    def _awake(self, now: _Circumstances) -> list[Special]:
        awake: dict[str | int, Special] = {}
        for place, template in enumerate(now.body):
            special = self.rulebook.templates[template].special
            if special and (special.while_ is None or special.while_.holds(now)):
                awake.setdefault(special.pair or place, special)
        return list(awake.values())
