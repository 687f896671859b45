"""A ledger in memory in which people play Chess."""

import textwrap

from support.game import OPEN_2, Game

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
FOOLS_MATE = "f3 e5 g4 Qh4"
SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"
TEN_MOVES = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7"


def chess_move(login, move, keys=""):
    return f"player: {login}\ngame: chess\nmove: {move}\n{textwrap.dedent(keys).strip()}\n"


class ChessGame(Game):
    def __init__(self, found=OPEN_2, **options):
        super().__init__(found, **options)

    @property
    def chess(self):
        return self.ledger.games["chess"]

    @property
    def board(self):
        """The latest game, as the engine holds it."""
        return self.chess.boards[-1]

    @property
    def record(self):
        """The latest game, as `state --json` shows it."""
        return self.state["chess"]["games"][-1]

    def begin(self, keys="", white="alice", black="bob"):
        """Begin a game, with further `keys` in the challenge. Return the entry of `accept`."""
        self.play(chess_move(white, "challenge", f"target: {black}\ncolor: white\n{keys}"))
        return self.play(chess_move(black, "accept", f"target: {white}"))

    def turn(self, san, keys=""):
        """Return the Move by which the player to move in the latest game plays `san`."""
        board = self.board
        return chess_move(board.mover, "play", f"board: {board.number}\nsan: {san}\n{keys}")

    def moves(self, text):
        """Play moves such as "e4 e5" in the latest game, and return the last entry."""
        return [self.play(self.turn(san)) for san in text.split()][-1]

    def hold(self, *names):
        """Replace the hand of the player to move, since the dice can't be asked for a card."""
        board = self.board
        hands = list(board.cards.hands)
        hands = [tuple(card for card in hand if card not in names) for hand in hands]
        hands[board.position.side] = names
        cards = board.cards._replace(hands=tuple(hands))
        self.chess.running[board.number] = board._replace(cards=cards)

    def proposal(self, edits):
        edits = textwrap.dedent(edits).strip("\n")
        return chess_move("carol", "propose", f"title: A Change\ntext: Its text.\nedits:\n{edits}")

    def change(self, edits):
        """Propose and apply a Change to Chess, and return the entry of the `apply`."""
        (event,) = self.play(self.proposal(edits))["events"]
        return self.play(f"player: mary\nmove: apply\nchange: {event['change']}")
