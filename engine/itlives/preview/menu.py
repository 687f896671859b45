"""Lists the Moves on a Play page, and says which are open to a player."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from itlives.games.base.previewer import MAX_CHOICES, Cost, previewer_of
from itlives.ledger.move import MoveType
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.preview import legal_moves
from itlives.rules.refusal import Refusal

_MAX_ATTEMPTS = 3 * MAX_CHOICES
"""A Move with more choices than this may be listed as open, although all of them are refused."""


class Offer(NamedTuple):
    """One Move on a menu."""

    move_type: MoveType
    game: str | None
    """The Subgame's name, or None for one of the ledger's own Moves."""
    cost: Cost
    needs_confirmation: bool
    closed: str | None = None
    """The reason, if the Move is refused whatever its keys are."""
    after: MoveType | None = None
    """The Move, such as `join`, that must come first. `closed` assumes that it was played."""
    has_secrets: bool = False
    """Whether its game has secrets."""

    @property
    def is_sealed(self) -> bool:
        return bool(self.move_type.sheet or self.move_type.envelope)

    @property
    def is_private(self) -> bool:
        """Whether offering this Move, or its choices, could show one of the player's secrets."""
        return self.has_secrets and self.is_sealed

    @property
    def is_tapped(self) -> bool:
        """Whether its form shows all the choices at once, with none chosen."""
        return self.has_secrets and not self.move_type.shelley_only

    def base_keys(self, login: str) -> dict[str, str]:
        game = {"game": self.game} if self.game else {}
        return {"player": login, **game, "move": self.move_type.name}


def list_offers(
    ledger: Ledger, login: str, games: Collection[str | None] | None = None
) -> Iterator[Offer]:
    """Yield every Move that `login` may write, without judging any. The ledger's come last.

    With `games`, yield only their Moves. None among them stands for the ledger.
    """
    for name, game in ledger.games.items():
        if games is not None and name not in games:
            continue
        has_secrets = keeps_secrets(game)
        for move_type in legal_moves.writable_move_types(ledger, login, name):
            if _belongs_to_game(ledger, name, move_type):
                confirms = move_type.name in ("appoint", *game.moves_to_confirm)
                cost = _cost(ledger, login, name, move_type)
                yield Offer(move_type, name, cost, confirms, has_secrets=has_secrets)
    if games is not None and None not in games:
        return
    for move_type in legal_moves.writable_move_types(ledger, login):
        if move_type in ledger.edition.ledger_moves:
            cost = _cost(ledger, login, None, move_type)
            yield Offer(move_type, None, cost, needs_confirmation=move_type.name == "appoint")


def keeps_secrets(game: Subgame) -> bool:
    return any(move_type.key_envelope for move_type in game.move_types().values())


def game_key(ledger: Ledger, game: str | None, move: str) -> dict[str, str]:
    """Return the `game` key that a Move needs, if any. A `game` of None means the ledger's Move."""
    first = ledger.game(None)
    if game is None and move in first.move_types():  # The players' Move has taken the name.
        game = ledger.edition.ledger_name
    return {"game": game} if game and game != first.name else {}


def judge_offer(ledger: Ledger, login: str, offer: Offer) -> Offer:
    """Return the offer with the reason that it is closed in this state, if it is."""
    move_type = offer.move_type
    obstacle = legal_moves.find_obstacle(ledger, move_type, offer.base_keys(login), _MAX_ATTEMPTS)
    if move_type.envelope and not obstacle:
        try:
            move_type.envelope(ledger.game(offer.game), login)
        except Refusal as refusal:
            obstacle = refusal
    return offer._replace(closed=obstacle.reason if obstacle else None)


def could_follow_joining(ledger: Ledger, offer: Offer) -> bool:
    """Return whether a closed Move should be offered together with its game's `join`."""
    join_move = ledger.games[offer.game].join_move if offer.game else None
    if offer.has_secrets:  # Joining needs a key, which only its own form makes.
        return False
    is_ordinary = not (offer.move_type.shelley_only or offer.is_sealed or offer.needs_confirmation)
    return bool(offer.closed) and is_ordinary and join_move not in (None, offer.move_type.name)


def _belongs_to_game(ledger: Ledger, game: str, move_type: MoveType) -> bool:
    """Return whether the Move is listed under this Subgame, and not under the ledger.

    A ledger Move whose name the first Subgame's players have taken is sent with `game: ledger`.
    """
    if ledger.game(game) is ledger.legislature and move_type in ledger.edition.ledger_moves:
        return move_type.name in ledger.game(None).move_types()
    return move_type not in ledger.edition.ledger_moves


def _cost(ledger: Ledger, login: str, game_name: str | None, move_type: MoveType) -> Cost:
    if move_type not in ledger.edition.ledger_moves:
        return previewer_of(ledger.game(game_name)).cost(move_type.name)
    if ledger.legislature and login != ledger.shelley:
        return previewer_of(ledger.legislature).cost(move_type.name)
    return Cost()
