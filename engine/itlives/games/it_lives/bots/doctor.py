"""The tactics of a bot that is in a Round. Each gives wishes, which the rules may refuse."""

from collections.abc import Iterator
from statistics import fmean

from itlives.core.bots import Seat, Wish
from itlives.games.it_lives.book.articles import Attacks
from itlives.games.it_lives.bots.appraisal import Appraisal, Taste
from itlives.games.it_lives.gazette.dossier import last_torch
from itlives.games.it_lives.shelves import Part
from itlives.games.it_lives.sight import Sight, figures
from itlives.games.it_lives.table import Player, Table
from itlives.language.verbs import Gain
from itlives.language.words import fold

Wishes = Iterator[Wish]

# So that a decision takes no longer in a crowd, or among thousands of parts.
_NEIGHBOURS = 9
_STALLS = 4
_PARTS_IN_MIND = 200

_WORTH_A_TURN = 2
_CLEAR_LEAD = 12
_GOLD_A_FIGURE = 2


class Doctor:
    def __init__(self, seat: Seat, taste: Taste) -> None:
        self._seat = seat
        self._table: Table = seat.game.table
        self._self = self._table.players[seat.login]
        self._sight = Sight(self._table, seat.login)
        self._appraisal = Appraisal(self._table, seat.login, taste)
        self._fatal = last_torch(self._table.rulebook)
        others = seat.sample(list(self._table.players.values()), _NEIGHBOURS + 1)
        self._rivals = [each for each in others if each is not self._self]

    def plunder(self) -> Wishes:
        """Sack a Lab whose Creature is Dead."""
        for rival in self._rivals if self._can("attack") else ():
            if figures(self._table, rival).status == "dead":
                yield {"move": "attack", "target": rival.login}

    def calm(self, margin: int) -> Wishes:
        """Put out torches, once the last is so near."""
        if self._torches_left(self._self) <= margin and self._can("intimidate"):
            yield {"move": "intimidate"}

    def stitch(self) -> Wishes:
        if self._can("tinker"):
            for gain, old, new in self._appraisal.refits(self._unlisted())[:2]:
                if gain >= _WORTH_A_TURN:
                    yield {"move": "tinker", "remove": old.id, "attach": new.id}

    def dig(self) -> Wishes:
        if self._can("loot"):
            yield {"move": "loot"}

    def shop(self) -> Wishes:
        """Buy what is worth its price, and better than any spare."""
        market, own = self._table.market, self._self
        if not market or not self._can("buy") or not self._can("tinker"):
            return
        wares = []
        for template in self._seat.sample(list(self._table.rulebook.templates), _STALLS):
            theirs = [part for part in market.tops(template) if part.owner != own.login]
            if theirs and not own.spares.count(template):
                wares.append(min(theirs, key=lambda part: part.price or 0))
        for gain, _, part in self._appraisal.refits(wares)[:1] if wares else ():
            if gain - self._appraisal.paying(part.price or 0) >= _WORTH_A_TURN:
                yield {"move": "buy", "part": part.id, "price": str(part.price)}

    def peddle(self) -> Wishes:
        """List a part that is of no use, unless any grave holds its like."""
        table, rulebook = self._table, self._table.rulebook
        wares = [part for part in self._unlisted() if table.template(part).rarity]
        if wares and self._can("sell"):
            refits = self._appraisal.refits(wares)
            wanted = [new for gain, _, new in refits if gain >= _WORTH_A_TURN]
            for part in (each for each in wares if each not in wanted):
                might = sum(rulebook.figure(part.template, f) for f in rulebook.creature_attributes)
                yield {
                    "move": "sell",
                    "part": part.id,
                    "price": str(_GOLD_A_FIGURE * max(1, might)),
                }

    def raid(self) -> Wishes:
        """Fight too, from a clear lead in might, where a sacking would bring the win nearer."""
        if self._appraisal.wants_more_of("sacked", *self._table.rulebook.built_in(Attacks).spoils):
            yield from self.fight(edge=_CLEAR_LEAD)

    def fight(self, edge: int = 0) -> Wishes:
        """Attack the most battered rival that is weaker by so much."""
        if self._can("attack"):
            own, body = self._might(self._self), self._table.body
            prey = [each for each in self._rivals if self._might(each) + edge <= own]
            for each in sorted(prey, key=lambda each: (len(body(each)), self._might(each)))[:1]:
                yield {"move": "attack", "target": each.login}

    def incite(self) -> Wishes:
        """Foment against whoever is furthest ahead, unless the mob is at their gate already."""
        progress = self._appraisal.progress
        if self._rivals and self._torches_left(self._self) > 3 and self._can("foment"):
            leader = max(self._rivals, key=lambda each: (progress(each.login), self._might(each)))
            is_ahead = progress(leader.login) >= progress(self._self.login)
            if is_ahead and self._torches_left(leader) > 2:
                yield {"move": "foment", "target": leader.login}

    def experiment(self) -> Wishes:
        """Make a Move that no tactic knows, or that a Change has altered, if it seems to pay."""
        seat, rulebook = self._seat, self._table.rulebook
        strange = ["wire"]
        if rulebook.written != seat.game.standard.written:
            following = (label for label, _, each in rulebook.provisions() if "move" in each.on)
            text = fold(str([rulebook.written[kind][name] for kind, name in following]))
            strange += [move for move in seat.moves() if move in text or self._is_altered(move)]
        for move in filter(self._can, dict.fromkeys(strange)):
            if self._has_time():
                yield from filter(self._pays, seat.ways({"move": move}))

    def start_afresh(self) -> Wishes:
        """With the mob at the gate, and a Creature that can't scare it off."""
        is_helpless = figures(self._table, self._self).status != "alive"
        if is_helpless and self._torches_left(self._self) <= 1:
            yield {"move": "leave"}

    def _is_altered(self, move: str) -> bool:
        was = self._seat.game.standard.written["move"].get(move)
        now = self._table.rulebook.written["move"][move]
        return was is None or any(was.get(key) != now.get(key) for key in ("keys", "effects"))

    def _has_time(self) -> bool:
        """Imagining copies the table, so the larger that is, the more seldom a bot does it."""
        held = fmean(
            len(each.creature.parts) + len(each.spares) for each in (self._self, *self._rivals)
        )
        return self._seat.random() * held * len(self._table.players) < _PARTS_IN_MIND

    def _pays(self, wish: Wish) -> bool:
        """A rival's loss counts too, for its share of the field."""
        lot = self._appraisal.lot

        def lead(table: Table) -> float:
            theirs = [lot(table, each.login) for each in self._rivals]
            return lot(table, self._self.login) - fmean(theirs or [0])

        leads = [lead(after.table) for after in self._seat.imagine(wish)]
        return bool(leads) and fmean(leads) > lead(self._table)

    def _can(self, move: str) -> bool:
        """Whether it is worth a thought: its fixed costs can be paid, and the mob stays away."""
        rulebook, held = self._table.rulebook, self._self.attributes
        rule = rulebook.moves.get(move)
        if rule is None:
            return False
        for name, cost in rule.cost.items():
            is_fixed = name in held and not cost.paths
            if is_fixed and cost.number(self._sight) > held[name] - rulebook.attributes[name].min:
                return False
        amounts = (each.gain.get(("torches",)) for each in rule.effects if isinstance(each, Gain))
        lit = sum(each.number(self._sight) if not each.paths else 1 for each in amounts if each)
        return lit < self._torches_left(self._self)

    def _torches_left(self, player: Player) -> float:
        return float("inf") if self._fatal is None else self._fatal - player.attributes["torches"]

    def _unlisted(self) -> list[Part]:
        return [part for part in self._self.spares.tops() if part.price is None]

    def _might(self, player: Player) -> int:
        return sum(figures(self._table, player).attributes.values())
