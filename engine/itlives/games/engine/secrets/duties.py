"""The Scribe's work in a contest with secrets: writing each Move that is due."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any

from itlives.games.base.knowledge import Knowledge
from itlives.games.base.narrator import Reminder
from itlives.games.base.scribe import OpenedOrders
from itlives.games.engine import phases
from itlives.games.engine.sealed.duties import RulebookScribeDuties, sealed_contest
from itlives.games.engine.secrets import applying, hidden_play, reading, waiting
from itlives.games.engine.secrets.progress import binding, secrets_of
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets.contest import MoveKeys, SealedContest
from itlives.ledger.secrets.notes import encrypt_note
from itlives.rules import limits
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame


@dataclass(frozen=True, slots=True, kw_only=True)
class SecretContest(SealedContest):
    game: RulebookGame

    @property
    def has_published_key(self) -> bool:
        return secrets_of(self.game.state).key is not None

    def next_command(self) -> str | None:
        return waiting.next_command(self.game.state)

    def keys_for(self, command: str, secret: Secret) -> MoveKeys:
        """Refuse a command that is not due, because an early Move could publish a secret."""
        if command != self.next_command():
            reason = f'"{command}" is not due. {waiting.describe_wait(self.game.state)}'
            raise Refusal("wrong-phase", reason.rstrip())
        keys = {
            "player": self.scribe,
            "move": "",
            "game": self.game.name,
            "contest": str(self.number),
        }
        if command == "commit":
            key = sealing.public_key(secret.contest_secret(self.game.name, self.number))
            return keys | {"move": "commit-secret", "key": key}
        private_key = self.private_key(secret)
        match command:
            case "deal":
                return keys | {"move": "deal"}
            case "announce":
                return keys | self._announcement(private_key, secret.cache)
            case "return":
                return keys | self._returned_keys(private_key)
        del keys["contest"]
        return keys | {"move": "reveal-secret", "secret": private_key}

    def private_key(self, secret: Secret) -> str:
        """Return the contest's secret, or refuse if the Scribe has committed to another."""
        private_key = secret.contest_secret(self.game.name, self.number)
        if sealing.public_key(private_key) != secrets_of(self.game.state).key:
            reason = f"This is not the secret that began {self.game.state.contest_title}."
            raise Refusal("wrong-private-key", f"{reason} Use that one.")
        return private_key

    def _announcement(self, secret: str, cache: dict[str, Any]) -> MoveKeys:
        played = hidden_play.play_closed_phase(self.game, secret, cache)
        number, parts = played.closed.number, played.announcement.parts()
        sent = list(played.closed.outcome_parts)
        index = len(sent) if sent == parts[:-1][: len(sent)] else 0  # Start again if one is false.
        keys = {"move": "announce", "phase": str(number), "outcome": parts[index]}
        if len(parts) > 1:
            keys |= {"part": str(index + 1)}
        if index < len(parts) - 1:
            return {**keys, "more": "yes"}
        notes = [
            self._note(secret, login, note.encode(), "note", number)
            for login, note in played.notes.items()
        ]
        return {**keys, "notes": notes} if notes else keys

    def _returned_keys(self, secret: str) -> MoveKeys:
        notes = []
        for login in secrets_of(self.game.state).awaiting_return[: limits.SECRET_PLAYERS]:
            *earlier, _ = hidden_play.open_keys(self.game, secret, login)
            notes.append(
                self._note(secret, login, " ".join(earlier).encode(), "keys", len(earlier))
            )
        return {"move": "return-keys", "notes": notes}

    def _note(self, secret: str, login: str, text: bytes, *labels: object) -> dict[str, str]:
        """Return an item of `notes`, under the player's newest key."""
        keys = hidden_play.open_keys(self.game, secret, login)
        size = self.game.state.compiled.cost_analysis.note_size
        if len(text) > size:  # A decree, for example, can cause this. A longer note would leak.
            reason = "A player's own secrets do not fit in a note, so the contest can't go on."
            fix = 'After the Shelley\'s "restart-phase", "itlives scribe next --give-up" voids it.'
            raise Refusal("too-long", f"{reason} {fix}")
        note = encrypt_note(text, keys[-1], binding(self.game, *labels, login), secret, size)
        return {"player": login, "key": str(len(keys)), "note": b64encode(note).decode()}


class SecretDuties(RulebookScribeDuties):
    def contest(self) -> SealedContest | None:
        game = self.game
        if game.state.world.began is None or game.is_closed:
            return None
        contest = sealed_contest(game)
        own: dict[str, Any] = {it.name: getattr(contest, it.name) for it in fields(contest)}
        own |= {"noun": game.state.rulebook.about.contest.capitalize(), "has_secrets": True}
        return SecretContest(**own)

    def read_orders(self, private_key: str) -> Iterator[OpenedOrders]:
        phase = self.require_contest().require_open()
        for login, seals in phase.seals.items():
            try:
                keys = hidden_play.open_order(
                    self.game, private_key, phase.number, login, seals[-1]
                )
                yield OpenedOrders(login, keys, [])
            except Refusal as refusal:
                yield OpenedOrders(login, {}, [refusal.first_sentence])

    def describe_next_step(self) -> str:
        return waiting.describe_wait(self.game.state)

    def is_too_early(self) -> bool:
        return False

    def leak_warning(self, entries: object) -> None:
        """There is nothing to warn of, because a secret that is sent too early ends the contest."""

    def open_notes(self, login: str, keys: Iterable[str]) -> Knowledge | None:
        return reading.open_notes(self.game, login, keys)

    def add_own_secrets(self, knowledge: Knowledge) -> None:
        if knowledge.own_secrets:
            applying.apply(self.game.state, knowledge.own_secrets, Outcome())

    def _remind_players(self, contest: SealedContest, occasion: str) -> Iterator[Reminder]:
        yield from super()._remind_players(contest, occasion)
        state = self.game.state
        phase = state.rulebook.phases.get(state.world.phase)
        if phase is None or phase.sealed or phase.turns or not secrets_of(state).announced:
            return
        deadline = f", until Nday {state.world.due:,} begins" if state.world.due else ""
        for login in state.logins() if phase.moves else ():
            if phases.may_act(state, login):
                text = f"It is {phase.title} in {self.game.title}{deadline}."
                yield Reminder(login, occasion, text, state.world.due, phases.form_link(state))

    def _is_scribe_late(self) -> bool:
        due = secrets_of(self.game.state).scribe_due
        return due is not None and due - self.game.nday < limits.SCRIBE_NDAYS
