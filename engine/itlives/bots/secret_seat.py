"""A bot's seat in a game that may have secrets, such as hidden roles or hands.

`SecretSeat` derives the bot's key and seals its Moves. A tactic never gets that object. It gets an
`_OwnView`, which holds only the public game and what the bot's own notes say.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from random import Random, SystemRandom
from typing import TypeGuard

from itlives.bots.seat import JudgedMove, Seat
from itlives.games.base.bots import Candidate, Tactic
from itlives.games.base.knowledge import Knowledge, as_seen_by
from itlives.games.base.scribe import scribe_duties_of
from itlives.games.engine.game import RulebookGame
from itlives.games.engine.sealed import progress as sealed
from itlives.games.engine.secrets import ending
from itlives.games.engine.secrets.progress import secrets_of
from itlives.ledger.crypto import seal_orders
from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.preview import legal_moves
from itlives.rules.refusal import Refusal

_NEW_KEY = "new-key"
_MAX_ORDERS_TRIED = 500
"""For each Move, when a bot searches for any legal order."""


def has_secrets(game: Subgame) -> TypeGuard[RulebookGame]:
    return isinstance(game, RulebookGame) and game.state.rulebook.has_secrets


def has_secret_contest(game: Subgame) -> TypeGuard[RulebookGame]:
    """Return whether a contest with secrets is running."""
    return has_secrets(game) and game.state.contest_began is not None and not game.is_closed


def has_plain_sealed_phase(game: Subgame) -> TypeGuard[RulebookGame]:
    """Return whether one of a rulebook's sealed phases is running, in a game with no secrets."""
    if not isinstance(game, RulebookGame) or game.is_closed or has_secrets(game):
        return False
    return sealed.sealing_of(game.state).phase is not None


def give_up_contest(game: RulebookGame, reason: str) -> None:
    """In a copy of a real game, make its contest void. Nobody can go on without its secret."""
    ending.make_void(game, reason, Outcome())


def why_secret_is_wrong(game: RulebookGame, secret: Secret) -> str | None:
    """Explain that an automatic Scribe, who also plays the bots, has another secret than this."""
    contest = scribe_duties_of(game).contest()
    if contest and contest.automatic:
        try:
            contest.check_secret(secret)
        except Refusal as refusal:
            return refusal.first_sentence
    return None


class SecretSeat(Seat):
    """In a game with no secrets, it acts as any `Seat`."""

    def __init__(
        self,
        ledger: Ledger,
        game: str,
        login: str,
        rng: Random,
        secret: Secret | None,
        *,
        is_live: bool = False,
        people: Collection[str] = (),
        log: Sequence[Entry] | None = None,
    ) -> None:
        """`secret` belongs to whoever runs the bots. `log` stands in for the ledger's own."""
        super().__init__(ledger, game, login, rng, is_live=is_live)
        self._secret, self.people = secret, people
        self._log = ledger.entries if log is None else log
        self._last_read: tuple[object, Knowledge | None] = None, None

    @property
    def owes_order(self) -> bool:
        """Whether a contest with secrets awaits this bot's sealed order. Everyone can see that."""
        return has_secret_contest(self.game) and sealed.owes_order(self.game.state, self.login)

    def decide(self, tactic: Tactic | None = None) -> JudgedMove | None:
        if not has_secret_contest(game := self.game):
            return super().decide(tactic)
        if self._secret is None:
            return None
        if self.is_live:
            self._rng = SystemRandom()  # Anyone could work out a role from the seed.
        key = self._secret.bot_key(game.name, game.state.contest_number, self.login)
        knowledge = self._open_notes(game, key)
        if knowledge and knowledge.key is None:
            return self._judge_with_key({"move": _NEW_KEY}, key)
        if knowledge and knowledge.awaits_return:
            return None
        view = _OwnView(self._ledger, self.game.name, self.login, self._rng, knowledge, self._log)
        view.is_live, view.people = self.is_live, self.people
        candidates = (tactic or self._own_tactic())(view)
        completed = chain.from_iterable(map(view.completions, candidates))
        if self.owes_order:
            # One seal always goes out, and at once. A pass would show that no order was legal.
            order = next(filter(view.is_sealed, chain(completed, view.any_orders())))
            return self._judge_sealed(order)
        open_moves = (candidate for candidate in completed if not view.is_sealed(candidate))
        return next(filter(None, (self._judge_with_key(it, key) for it in open_moves)), None)

    def _open_notes(self, game: RulebookGame, key: str) -> Knowledge | None:
        """Read the notes once for each phase, which saves a tenth of an estimate's time."""
        secrets = secrets_of(game.state)
        version = key, len(secrets.announced), secrets.player_keys.get(self.login)
        if self._last_read[0] != version:
            self._last_read = version, scribe_duties_of(game).open_notes(self.login, [key])
        return self._last_read[1]

    def _judge_with_key(self, candidate: Candidate, key: str) -> JudgedMove | None:
        """Judge an open Move, and add the bot's key if the Move carries one."""
        if find_envelope := self.game.move_types()[candidate["move"]].key_envelope:
            try:
                envelope = find_envelope(self.game, self.login)
            except Refusal:
                return None
            candidate = {**candidate, **seal_orders.seal_key(envelope, key, self._random_bytes)}
        return self._judge(candidate)

    def _judge_sealed(self, order: Candidate) -> JudgedMove | None:
        """Seal an order. Every Move of the phase has the same envelope, if it has one at all."""
        for move_type in self.game.move_types().values():
            try:
                if move_type.envelope:
                    envelope = move_type.envelope(self.game, self.login)
                    return self._judge(seal_orders.seal_move(envelope, order, self._random_bytes))
            except Refusal:
                continue
        return None


class _OwnView(Seat):
    """What a tactic gets in a contest with secrets. Its sealed candidates are not sealed yet."""

    def __init__(
        self,
        public: Ledger,
        game: str,
        login: str,
        rng: Random,
        knowledge: Knowledge | None,
        log: Sequence[Entry],
    ) -> None:
        seen = as_seen_by(public, game, knowledge) if knowledge else public
        super().__init__(seen, game, login, rng)
        self.knowledge, self._log = knowledge, log
        self._public = Seat(public, game, login, rng)

    def history(self) -> list[Entry]:
        assert isinstance(self.game, RulebookGame)
        entries = []
        for entry in reversed(self._log) if secrets_of(self.game.state).deal else ():
            if entry.game == self.game.name and entry.events:
                if entry.move == "deal":
                    break
                entries.append(entry)
        return entries[::-1]

    def moves(self) -> list[str]:
        return [name for name in super().moves() if name != _NEW_KEY]

    def is_sealed(self, candidate: Candidate) -> bool:
        return self.game.move_types()[candidate["move"]].envelope is not None

    def completions(self, candidate: Candidate) -> Iterator[Candidate]:
        move_type = self.game.move_types().get(candidate["move"])
        if move_type and move_type.envelope:
            yield from filter(self._is_legal_order, self._filled(move_type, candidate))
        else:  # An open Move's keys must not be picked from a list that includes secrets.
            yield from self._public.completions(candidate)

    def any_orders(self) -> Iterator[Candidate]:
        """Yield the legal orders, and then one that will count as none."""
        assert isinstance(self.game, RulebookGame)
        state = self.game.state
        names = state.rulebook.phases[state.world.phase].moves
        for name in self.sample(names, len(names)):
            given, move_type = self.keys({"move": name}), self.game.move_types()[name]
            keys, _ = legal_moves.missing_keys(self._ledger, move_type, given)
            found = [*islice(legal_moves.completions(self._ledger, given, keys), _MAX_ORDERS_TRIED)]
            for chosen in self.sample(found, len(found)):
                own = {key: value for key, value in chosen.items() if key not in given}
                yield from self.completions({"move": name, **own})
        yield {"move": names[0]}

    def _is_legal_order(self, order: Candidate) -> bool:
        move_type = self.game.move_types()[order["move"]]
        return not legal_moves.find_obstacle(self._ledger, move_type, self.keys(order))
