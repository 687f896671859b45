"""The editor of the `cards` with which a player enters Sourcery's tournament."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from itlives.browser.editor.document import Fault
from itlives.browser.editor.trees import Action
from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.pages import gallery, tokens
from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.rulebook.rulebook import card_lines
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.tournament import decks
from itlives.ledger.state import Ledger
from itlives.rules.fields import split_at_commas
from itlives.rules.refusal import Refusal


class Card(NamedTuple):
    template: Template
    copies: int
    can_add: bool


class DeckEditor:
    """While no cards are listed, it shows those of the starter deck that is chosen."""

    wording, tokens = wording, tokens

    def __init__(self, ledger: Ledger, login: str, text: str, values: Mapping[str, Any]) -> None:
        self.rulebook = cast(SourceryState, ledger.games["sourcery"]).rulebook
        self._login, self.unreadable = login, None
        self.starter = values.get("deck") if values.get("deck") in self.rulebook.starters else None
        lines = [line for line in map(str, split_at_commas(text.splitlines())) if line.strip()]
        self.is_own = bool(lines)
        self.counts = Counter(self.rulebook.starter_deck(self.starter) if self.starter else {})
        try:
            if lines:
                self.counts = decks.read_cards(self.rulebook, "cards", lines)
        except Refusal as refusal:
            self.unreadable = Fault((), refusal.reason)

    @property
    def text(self) -> str:
        return "\n".join(card_lines(+self.counts))

    @property
    def deck(self) -> str:
        """The value for the key `deck`."""
        return self.starter if self.starter and not self.text else decks.OWN

    def act(self, action: Action) -> None:
        """Carry out `more` or `fewer` of a card, `starter` or `remove`, which empties the deck."""
        name = action.get("value", "")
        match action["do"]:
            case "more" if self._can_add(name):
                self.counts[name] += 1
            case "fewer":
                self.counts -= Counter([name])
            case "starter":
                self.counts = Counter(self.rulebook.starter_deck(name))
            case "remove":
                self.counts = Counter()

    @property
    def fault(self) -> Fault | None:
        try:
            decks.check_first_deck(self.rulebook, Entrant(self._login, self.counts, None))
        except Refusal as refusal:
            return Fault((), refusal.reason, is_unfinished=refusal.code == "bad-deck")
        return None

    def cards(self) -> dict[str, list[Card]]:
        """Return the cards that a newcomer may choose, and any others in the deck, by kind."""
        by_kind: dict[str, list[Card]] = {}
        everything = dict.fromkeys(self.rulebook.templates, 1)
        for template, _ in gallery.sorted_cards(self.rulebook, everything):
            copies, can_add = self.counts[template.name], self._can_add(template.name)
            if copies or can_add:
                by_kind.setdefault(template.kind, []).append(Card(template, copies, can_add))
        return by_kind

    def _can_add(self, name: str) -> bool:
        """A deck may be too large for a while, so that a card can be added before one is taken."""
        entrant = Entrant(self._login, {name: self.counts[name] + 1}, None)
        try:
            decks.check_card(self.rulebook, entrant, name, "cards")
        except Refusal:
            return False
        return not self.rulebook.templates[name].retired
