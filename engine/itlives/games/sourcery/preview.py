"""Help for someone who is writing a Sourcery Move: choices, a summary and warnings."""

from collections.abc import Iterator, Mapping, Sequence

from itlives.games.base.previewer import Choice, MoveWarning
from itlives.games.engine.previewer import RulebookPreviewer
from itlives.games.sourcery.narration import describe_event
from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.rulebook.rulebook import Cards
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.tournament.decks import OWN
from itlives.ledger.outcome import Outcome
from itlives.rules.words import pluralize

_REPEATED_BY_BATTLE = ("aimed", "blocking")
"""The kinds of report line that the battle's own report makes unnecessary."""


class SourceryPreviewer(RulebookPreviewer[SourceryState]):
    def choices(self, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
        game, login = self.game, given["player"]
        entrant = game.entrants.get(login)
        match given["move"], key:
            case "enter-tournament", "deck":
                starters, size = game.rulebook.starters, game.rulebook.tournament.deck_size
                own = Choice(OWN, f'{size} level 1 cards of your choice, under "cards".')
                return [*(Choice(name, starter.text) for name, starter in starters.items()), own]
            case "challenge", "target":
                return self._opponent_choices(login)
            case "swap-card", "add":
                return self._card_choices(entrant.spares if entrant else {})
            case "swap-card", "remove":
                return self._card_choices(entrant.deck if entrant else {})
            case "decree", "target":
                return [_choice(other.login, f"rating {other.rating}") for other in game.ladder]
            case "decree", "grant":
                return [Choice(name) for name in game.rulebook.templates]
            case move, "duel" if game.rulebook.is_built_in("move", move):
                return [
                    _choice(str(duel.number), f"against {duel.opponent(login)}")
                    for duel in game.duels_of(login)
                ]
        return super().choices(given, key)

    def pinned_keys(self, given: Mapping[str, str]) -> Mapping[str, str]:
        """Return the duel's number and its turn, if the Move can be for only one duel."""
        login, move = given["player"], given["move"]
        duels = self.game.duels_of(login)
        if "duel" in given:
            duels = [duel for duel in duels if str(duel.number) == given["duel"]]
        if move in ("resign", "claim") and len(duels) == 1:
            return {"duel": str(duels[0].number)}
        due = [duel for duel in duels if (duel.awaited, duel.stage) == (login, move)]
        return {"duel": str(due[0].number), "turn": str(due[0].turn)} if len(due) == 1 else {}

    def summary(self, after: SourceryState, outcome: Outcome) -> Iterator[str]:
        """Yield every line of the phases' reports. A turn casts no dice, so they are certain."""
        has_battle = any(event["kind"] == "battle-fought" for event in outcome.events)
        for event in outcome.events:
            kind, lines = event["kind"], event.get("deeds", ())
            for line in lines:
                if not (has_battle and line["what"] in _REPEATED_BY_BATTLE):
                    text = line["text"].removesuffix(".")
                    yield f"t{text[1:]}" if text.startswith("The ") else text
            if kind == "attacks-declared" and event["asked"]:
                yield f"the battle waits for {event['target']}'s blockers"
            if kind == "turn-ended":
                yield f"{event['player']} ends turn {event['turn']} of duel {event['duel']}"
            elif not lines and (sentence := describe_event(event, is_preview=True)):
                yield f"{sentence.subject} {sentence.present_verb} {sentence.rest}".strip()

    def warnings(self, login: str, outcome: Outcome) -> Iterator[MoveWarning]:
        for event in outcome.events:
            match event:
                case {"kind": "tournament-left", "rating": rating, "won_cards": won} if (
                    rating or won
                ):
                    lost = f"a rating of {rating} and {pluralize(won, 'won card')}"
                    yield MoveWarning("rating-lost", f"This permanently gives up {lost}.")
                case {"kind": "win-uncounted", "player": winner, "why": why} if winner == login:
                    text = f"This win brings no sublevel or card: {why}."
                    yield MoveWarning("win-uncounted", text)
                case {"kind": "deck-migrated", "left_out": count} if count:
                    text = f"This ledger's cards differ, so it drops {pluralize(count, 'setting')}."
                    yield MoveWarning("settings-left-out", text)
                case {"kind": "duel-ended", "ending": "called-off"}:
                    text = "This permanently calls off every running duel."
                    yield MoveWarning("duel-called-off", text)

    def _opponent_choices(self, login: str) -> list[Choice]:
        """Return the other entrants, starting with those who have challenged `login`."""
        challengers, others = [], []
        for entrant in self.game.ladder:
            if self.game.challenges.get(entrant.login) == login:
                challengers.append(_choice(entrant.login, "has challenged you"))
            elif entrant.login != login:
                others.append(_choice(entrant.login, f"rating {entrant.rating}"))
        return challengers + others

    def _card_choices(self, cards: Cards) -> list[Choice]:
        templates = self.game.rulebook.templates
        return [_choice(name, wording.type_line(templates[name])) for name in cards]


def _choice(value: str, label: str) -> Choice:
    return Choice(value, label, f"{value}: {label}")
