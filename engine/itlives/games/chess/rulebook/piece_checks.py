"""Checking the articles on pieces. A `Refusal` points into the rulebook."""

from itlives.games.chess.rulebook.armies import MAX_BORROWING, MAX_LINES, lines_by_piece
from itlives.games.chess.rulebook.articles import EVERY_PIECE, PieceRule
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules import work
from itlives.rules.model import missing_key
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.checking import check_among
from itlives.rules.words import quoted


def check_names(rulebook: Rulebook) -> None:
    """Refuse a piece or a zone that does not exist, or a piece that can't do what is asked."""
    for name, piece in rulebook.pieces.items():
        with within("piece", name):
            _check_names_in(rulebook, piece)
    for key in ("frozen", "spared"):
        for name in getattr(rulebook.moving, key):
            check_among(name, [*rulebook.pieces, EVERY_PIECE], "a piece", "rule", "moving", key)


def check_whole_set(rulebook: Rulebook) -> None:
    """Refuse two kings, two pieces with one letter, and a piece that is too complicated."""
    letters: dict[str, str] = {}
    kings = [name for name, piece in rulebook.pieces.items() if piece.royal]
    if kings[1:]:
        reason = f"{quoted(kings[0])} is royal, and only one piece can be. Leave this out."
        raise Refusal("bad-value", reason, "piece", kings[1], "royal")
    for name, piece in rulebook.pieces.items():
        with within("piece", name):
            if name == EVERY_PIECE:
                raise Refusal("name-taken", f'"{name}" means every piece. Choose another name.')
            if (other := letters.setdefault(piece.letter, name)) != name:
                reason = f'{quoted(other)} has the letter "{piece.letter}". Choose another.'
                raise Refusal("name-taken", reason, "letter")
    borrowers = set(rulebook.pieces)
    for _ in range(MAX_BORROWING + 1):
        pieces = rulebook.pieces.items()
        borrowers = {name for name, it in pieces if any(m.as_ in borrowers for m in it.moves)}
    for name in filter(borrowers.__contains__, rulebook.pieces):
        reason = f'"as" leads in a circle, or through more than {MAX_BORROWING} pieces.'
        raise Refusal("too-deep", f"{reason} Write out how this one moves.", "piece", name, "moves")
    for name, lines in lines_by_piece(rulebook).items():
        work.spend(work.KEY * len(lines))
        if len(lines) > MAX_LINES:
            reason = f"It would move in more than {MAX_LINES} directions. Give it fewer moves."
            raise Refusal("too-costly", reason, "piece", name, "moves")


def _check_names_in(rulebook: Rulebook, piece: PieceRule) -> None:
    commoners = [name for name, each in rulebook.pieces.items() if not each.royal]
    for index, movement in enumerate(piece.moves):
        if movement.as_:
            check_among(movement.as_, rulebook.pieces, "a piece", "moves", index, "as")
        for key, zone in (("from", movement.from_), ("to", movement.to)):
            if zone:
                check_among(zone, rulebook.zones, "a zone", "moves", index, key)
    for index, name in enumerate(piece.promotes_to):
        check_among(name, commoners, "a piece that it can become", "promotes-to", index)
    if piece.promotes_in:
        check_among(piece.promotes_in, rulebook.zones, "a zone", "promotes-in")
    if piece.promotes_to and not piece.promotes_in:
        raise missing_key("promotes-in", "the zone where it is promoted, such as last-rank")
    if piece.castles_with:
        check_among(piece.castles_with, commoners, "a piece to castle with", "castles-with")
        if not piece.royal:
            raise Refusal(
                "no-effect", "Only a royal piece castles. Leave this out.", "castles-with"
            )
    for key, value in (("promotes-to", piece.promotes_to), ("en-passant", piece.en_passant)):
        if value and piece.royal:
            raise Refusal("bad-value", "A royal piece can't have this. Leave it out.", key)
