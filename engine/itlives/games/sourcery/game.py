"""Sourcery behind the Subgame interface."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from itlives.core.move import Form, Move, Plan, by_name
from itlives.core.outcome import Outcome
from itlives.core.slab import Amendment, Change
from itlives.core.subgame import Standard, Upgrade
from itlives.games.sourcery.duel import turn
from itlives.games.sourcery.duel.state import Stage
from itlives.games.sourcery.pieces.amending import amended
from itlives.games.sourcery.pieces.catalogue import Catalogue
from itlives.games.sourcery.tournament import decks, duelling, hosting, migration, pairing
from itlives.games.sourcery.tournament.hall import Hall
from itlives.games.sourcery.view import hall_view


def _of_a_turn(
    stage: Stage, title: str, model: type[Move], phases: Callable[..., None], text: str
) -> Form:
    return Form(stage, title, model, partial(duelling.take, stage, phases), text=text)


_FORMS = by_name(
    [
        Form(
            "enter-tournament",
            "Enter the Tournament",
            decks.EnterTournament,
            decks.enter,
            text="Choose your deck, and start with a rating of 0.",
        ),
        _of_a_turn(
            "begin-turn",
            "Begin a Turn",
            turn.BeginTurn,
            turn.begin_turn,
            "Place up to three cards, and order your attacks.",
        ),
        _of_a_turn("block", "Block", turn.Block, turn.block, "Assign blockers, or none."),
        _of_a_turn(
            "end-turn",
            "End a Turn",
            turn.EndTurn,
            turn.end_turn,
            "Move pieces, open boxes, press buttons and leave standing blockers.",
        ),
        Form(
            "join-queue",
            "Join the Queue",
            Move,
            pairing.join_queue,
            text="Be paired for a duel as the next Nday begins.",
        ),
        Form(
            "challenge",
            "Challenge to a Duel",
            pairing.Challenge,
            pairing.challenge,
            text="The duel begins when they challenge you too.",
        ),
        Form(
            "withdraw",
            "Withdraw",
            Move,
            pairing.withdraw,
            text="Leave the queue, and take back your challenge.",
        ),
        Form(
            "claim",
            "Claim a Duel",
            turn.InADuel,
            duelling.claim,
            text="Win against one who has let you wait for three Ndays.",
        ),
        Form("resign", "Resign", turn.InADuel, duelling.resign, text="Your opponent wins."),
        Form(
            "swap-card",
            "Swap a Card",
            decks.SwapCard,
            decks.swap_card,
            text="Put a card that you won into your deck, for the duels to come.",
        ),
        Form(
            "upload-deck",
            "Upload a Deck",
            decks.UploadDeck,
            decks.upload,
            text="Rearrange your cards, and set their triggers beforehand. It must be signed.",
            command="deck upload",
        ),
        Form(
            "migrate",
            "Migrate",
            migration.Migrate,
            migration.migrate,
            text="Enter with a deck and a rating from a trusted ledger.",
            command="deck import",
        ),
        Form(
            "leave-tournament",
            "Leave the Tournament",
            Move,
            decks.leave,
            text="Give up your deck, your won cards and your rating, for good.",
        ),
        Form(
            "open-tournament",
            "Open the Tournament",
            Move,
            hosting.open_tournament,
            shelleys=True,
            text="Let players enter Sourcery, and duel.",
        ),
        Form(
            "close-tournament",
            "Close the Tournament",
            Move,
            hosting.close_tournament,
            shelleys=True,
            text="Call off every duel. Decks and ratings are kept for when it opens again.",
        ),
        Form(
            "trust-ledger",
            "Trust a Ledger",
            migration.TrustLedger,
            migration.trust,
            shelleys=True,
            text="Take the decks and ratings that another ledger's Shelley signs for.",
        ),
    ]
)


class Sourcery(Hall):
    decree_model = hosting.SourceryDecree
    strategies = ("ember", "grove", "crypt", "random")

    def forms(self) -> Mapping[str, Form]:
        return _FORMS

    def view(self) -> dict[str, Any]:
        return hall_view(self)

    def figures(self, login: str) -> dict[str, int]:
        entrant = self.entrants.get(login)
        own = {name: getattr(entrant, name, 0) for name in ("rating", "level", "sublevel")}
        return super().figures(login) | own | {"duels": len(self.duels_of(login))}

    def new_day(self, nday: int) -> Plan:
        return pairing.new_day(self)

    def decree(self, decree: hosting.SourceryDecree) -> Plan:
        return hosting.decree(self, decree)

    def amend(self, change: Change) -> Amendment:
        if not change.edits:
            return super().amend(change)
        catalogue, revisions = amended(self.catalogue, change.edits)
        return Amendment(Plan(lambda _: setattr(self, "catalogue", catalogue)), revisions)

    def upgrade(self, standard: Standard) -> Upgrade:
        """Changes edit only pieces and editions only the rules, so the two never meet."""
        written = {**self.catalogue.written, "rules": standard.rulebook["rules"]}
        catalogue = Catalogue(written, standard.verbs)

        def play(_: Outcome) -> None:
            if self.win_rule is None:
                self.first_under_win_rule = self.next_duel
            self.catalogue = catalogue
            self.use(standard)

        return Upgrade(Plan(play))
