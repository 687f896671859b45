"""The tactics that make up strategies. Each yields candidate Moves, which may be refused."""

from collections.abc import Iterator
from statistics import fmean

from itlives.games.base.bots import Candidate, Seat
from itlives.games.it_lives.bots.evaluation import Evaluator, Weights
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.preview.meters import last_torch
from itlives.games.it_lives.rulebook.articles import Attacks
from itlives.games.it_lives.scope import PlayerScope, figures
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.rules.verbs import Gain
from itlives.rules.words import normalize

Candidates = Iterator[Candidate]

# These limits keep a decision quick in a game with many players or thousands of parts.
_RIVALS_TO_CONSIDER = 9
_TEMPLATES_TO_CONSIDER = 4
_PARTS_TO_COPY = 200

_SCORE_WORTH_A_TURN = 2
_SAFE_STRENGTH_LEAD = 12
_GOLD_PER_FIGURE_POINT = 2


def strength(state: ItLivesState, player: Player) -> int:
    """Return the sum of the figures of a player's Creature."""
    return sum(figures(state, player).attributes.values())


class Tactics:
    """The tactics of one bot that has joined a Round. Make a new object for each decision."""

    def __init__(self, seat: Seat, weights: Weights) -> None:
        self._seat = seat
        self._state: ItLivesState = seat.game.state
        self._player = self._state.players[seat.login]
        self._scope = PlayerScope(self._state, seat.login)
        self._evaluator = Evaluator(self._state, seat.login, weights)
        self._last_torch = last_torch(self._state.rulebook)
        players = seat.sample(list(self._state.players.values()), _RIVALS_TO_CONSIDER + 1)
        self._rivals = [player for player in players if player is not self._player]

    def sack(self) -> Candidates:
        """Attack a rival whose Creature is Dead, which sacks their Lab."""
        if self._can_afford("attack"):
            for rival in self._rivals:
                if figures(self._state, rival).status == "dead":
                    yield {"move": "attack", "target": rival.login}

    def answer_offers(self) -> Candidates:
        """Accept an offer that increases the bot's lead, and decline any other."""
        for id_, offer in self._state.world.offers.items():
            if offer.target == self._player.login:
                if self._improves_lead(accept := {"move": "accept-offer", "offer": id_}):
                    yield accept
                yield {"move": "decline-offer", "offer": id_}

    def intimidate(self, margin: int) -> Candidates:
        """Put out torches, if `margin` more would destroy the bot's Lab."""
        if self._torches_left(self._player) <= margin and self._can_afford("intimidate"):
            yield {"move": "intimidate"}

    def tinker(self) -> Candidates:
        """Attach a spare part that improves the Creature enough."""
        if self._can_afford("tinker"):
            for swap in self._evaluator.rank_swaps(self._unlisted_spares())[:2]:
                if swap.gain >= _SCORE_WORTH_A_TURN:
                    yield {"move": "tinker", "remove": swap.old.id, "attach": swap.new.id}

    def loot(self) -> Candidates:
        if self._can_afford("loot"):
            yield {"move": "loot"}

    def buy(self) -> Candidates:
        """Buy a part that is worth its price, unless the bot has a spare of the same template."""
        market, player = self._state.market, self._player
        if not market or not self._can_afford("buy") or not self._can_afford("tinker"):
            return
        cheapest, templates = [], list(self._state.rulebook.templates)
        for template in self._seat.sample(templates, _TEMPLATES_TO_CONSIDER):
            offers = [
                part for part in market.representatives(template) if part.owner != player.login
            ]
            if offers and not player.spares.count(template):
                cheapest.append(min(offers, key=lambda part: part.price or 0))
        if cheapest and (swaps := self._evaluator.rank_swaps(cheapest)):
            gain, _, part = swaps[0]
            if gain - self._evaluator.cost_of_paying(part.price or 0) >= _SCORE_WORTH_A_TURN:
                yield {"move": "buy", "part": part.id, "price": str(part.price)}

    def sell(self) -> Candidates:
        """Sell a spare part that the bot can't use, unless its Rarity is 0."""
        state, rulebook = self._state, self._state.rulebook
        spares = [part for part in self._unlisted_spares() if state.template(part).rarity]
        if not spares or not self._can_afford("sell"):
            return
        swaps = self._evaluator.rank_swaps(spares)
        useful = [swap.new for swap in swaps if swap.gain >= _SCORE_WORTH_A_TURN]
        for part in spares:
            if part not in useful:
                names = rulebook.creature_attributes
                total = sum(rulebook.figure(part.template, name) for name in names)
                price = _GOLD_PER_FIGURE_POINT * max(1, total)
                yield {"move": "sell", "part": part.id, "price": str(price)}

    def attack_for_spoils(self) -> Candidates:
        """Attack a much weaker rival, if sacking a Lab helps to meet the Winning Condition."""
        spoils = self._state.rulebook.built_in(Attacks).spoils
        if self._evaluator.needs_more_of("sacked", *spoils):
            yield from self.attack(min_lead=_SAFE_STRENGTH_LEAD)

    def attack(self, min_lead: int = 0) -> Candidates:
        """Attack the most damaged rival among those who are weaker by at least `min_lead`."""
        if not self._can_afford("attack"):
            return
        state = self._state
        limit = strength(state, self._player) - min_lead
        if weaker := [rival for rival in self._rivals if strength(state, rival) <= limit]:
            target = min(
                weaker,
                key=lambda rival: (len(state.working_templates(rival)), strength(state, rival)),
            )
            yield {"move": "attack", "target": target.login}

    def foment(self) -> Candidates:
        """Foment against the leading rival, unless they are already close to losing their Lab."""
        state, progress = self._state, self._evaluator.progress
        if self._rivals and self._torches_left(self._player) > 3 and self._can_afford("foment"):
            leader = max(
                self._rivals, key=lambda rival: (progress(rival.login), strength(state, rival))
            )
            is_ahead = progress(leader.login) >= progress(self._player.login)
            if is_ahead and self._torches_left(leader) > 2:
                yield {"move": "foment", "target": leader.login}

    def try_other_moves(self) -> Candidates:
        """Simulate the Moves that no other tactic knows, and yield those that help.

        These are `wire`, and any Move that a Change has added, altered or named in a rule.
        """
        seat, rulebook = self._seat, self._state.rulebook
        moves = ["wire"]
        if rulebook.written != seat.game.standard_rulebook.written:
            labels = (label for label, _, rule in rulebook.provisions() if "move" in rule.on)
            rules_text = normalize(str([rulebook.written[kind][name] for kind, name in labels]))
            written = (move for move in seat.moves() if move in rulebook.written["move"])
            moves += [move for move in written if move in rules_text or self._is_changed(move)]
        for move in dict.fromkeys(moves):
            if self._can_afford(move) and self._should_simulate():
                yield from filter(self._improves_lead, seat.completions({"move": move}))

    def leave_if_doomed(self) -> Candidates:
        """Leave if the next torch destroys the Lab, and the Creature is unable to Intimidate."""
        is_helpless = figures(self._state, self._player).status != "alive"
        if is_helpless and self._torches_left(self._player) <= 1:
            yield {"move": "leave"}

    def _is_changed(self, move: str) -> bool:
        """Return whether the Move is new, or has other keys or effects than the standard one."""
        standard = self._seat.game.standard_rulebook.written["move"].get(move)
        current = self._state.rulebook.written["move"][move]
        if standard is None:
            return True
        return any(standard.get(key) != current.get(key) for key in ("keys", "effects"))

    def _should_simulate(self) -> bool:
        """Decide at random. Simulating copies the state, so a large game does it less often."""
        players = (self._player, *self._rivals)
        parts_each = fmean(len(player.creature.parts) + len(player.spares) for player in players)
        return self._seat.random() * parts_each * len(self._state.players) < _PARTS_TO_COPY

    def _improves_lead(self, candidate: Candidate) -> bool:
        """Return whether the Move tends to increase the bot's lead over the average rival."""
        score = self._evaluator.position_score

        def lead(state: ItLivesState) -> float:
            rival_scores = [score(state, rival.login) for rival in self._rivals]
            return score(state, self._player.login) - fmean(rival_scores or [0])

        leads = [lead(after.state) for after in self._seat.simulate(candidate)]
        return bool(leads) and fmean(leads) > lead(self._state)

    def _can_afford(self, move: str) -> bool:
        """Return whether the bot can pay the Move's fixed costs and survive its torches."""
        rulebook, attributes = self._state.rulebook, self._player.attributes
        rule = rulebook.moves.get(move)
        if rule is None:
            return False
        for name, cost in rule.cost.items():
            if name in attributes and not cost.paths:
                available = attributes[name] - rulebook.attributes[name].min
                if cost.number(self._scope) > available:
                    return False
        gains = (
            effect.gain.get(("torches",)) for effect in rule.effects if isinstance(effect, Gain)
        )
        torches = sum(1 if gain.paths else gain.number(self._scope) for gain in gains if gain)
        return torches < self._torches_left(self._player)

    def _torches_left(self, player: Player) -> float:
        """Return how many more torches would destroy the player's Lab."""
        if self._last_torch is None:
            return float("inf")
        return self._last_torch - player.attributes["torches"]

    def _unlisted_spares(self) -> list[Part]:
        return [part for part in self._player.spares.representatives() if part.price is None]
