"""Reading, checking and sealing orders and keys. Neither is ever sent unsealed."""

from collections.abc import Iterator

from itlives.admin.keys import player_keys
from itlives.admin.output.workflow_commands import in_workflow
from itlives.cli.move_keys import Keys, text_keys
from itlives.cli.own_secrets import check_not_in_workflow
from itlives.cli.printing import print_notice, print_notices
from itlives.cli.prompts import ask
from itlives.games.base.previewer import previewer_of
from itlives.games.base.scribe import games_with_secrets
from itlives.history.pipeline import History
from itlives.ledger.crypto import seal_orders
from itlives.ledger.judging import judge
from itlives.ledger.move import Move, MoveType
from itlives.ledger.order_sheet import Box, Envelope, Orders, Sheet
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.preview import legal_moves
from itlives.rules import fields
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, normalize, quoted, safe_line, suggest

_NONE = "none"


def seal(sheet: Sheet, keys: Keys, can_ask: bool) -> None:
    """Replace the orders in `keys` by a seal. If there are none, ask for them if `can_ask`.

    Every key is an order, except for those that all Moves have.
    """
    order_keys = {key: keys.pop(key) for key in [*keys] if key not in Move.known_keys()}
    if not order_keys and not can_ask:
        raise Refusal("missing-key", f"No orders were given. {_usage(sheet)}")
    orders = _parse_orders(sheet, order_keys) if order_keys else _ask_orders(sheet)
    keys.update(seal_orders.seal(sheet, orders))
    _print_sealed(sheet.describe(orders))


def seal_move(ledger: Ledger, envelope: Envelope, keys: Keys) -> None:
    """Replace a Move's name and own keys by a seal, or refuse it if it would not be legal now."""
    for key in keys.keys() - text_keys(keys).keys():
        raise Refusal("bad-value", "It is given more than once. Give it once.", key)
    if keys.get("say") and ledger.game(text_keys(keys).get("game")) in games_with_secrets(ledger):
        reason = "It would be public, beside your secret order, and could give you away."
        raise Refusal("bad-value", f"{reason} Leave it out.", "say")
    queued = legal_moves.make_queued_move(ledger, text_keys(keys))
    judge(ledger, queued.draft, queued.entry, unsealed=True)
    previewer = previewer_of(ledger.game(text_keys(keys).get("game")))
    for code, text in previewer.sealed_warnings(text_keys(keys)):
        print_notice(safe_line(f"Warning [{code}] {text}"))
    secret = [key for key in keys if key == "move" or key not in Move.known_keys()]
    order = {key: keys.pop(key) for key in secret}
    keys.update(seal_orders.seal_move(envelope, order))
    _print_sealed("; ".join(f"{key}: {value}" for key, value in order.items()))


class NewKey:
    """A player's key for their notes or letters, if the Move that is being written carries one."""

    def __init__(self) -> None:
        self._made: tuple[str, str, str] | None = None
        self._opens = "notes"
        """What the key opens, which is also the name of the command that shows them."""

    def seal(self, envelope: Envelope, game: str, login: str) -> dict[str, str]:
        """Make the key, and return the Move's keys that carry it."""
        check_not_in_workflow()  # The runner's disk would be gone, and the key with it.
        key = player_keys.new_key()
        self._made = game, login, key
        return seal_orders.seal_key(envelope, key)

    def publish(self, move_type: MoveType, game: Subgame, login: str) -> dict[str, str]:
        """Like `seal`, for a Move that carries only the key's public half, and may need none."""
        assert move_type.publish_key
        key = player_keys.new_key()
        if in_workflow() or not (published := move_type.publish_key(game, login, key)):
            return {}
        self._made, self._opens = (game.name, login, key), "letters"
        return published

    def keep(self, history: History) -> None:
        """Store the key. Call this once the Move is sure to be written, and before it is."""
        if self._made:
            player_keys.keep(history.ledger, *self._made, history.repository.root)
            print_notice(
                f"Made the key to your {self._opens}, in {player_keys.key_file(history.ledger)}. "
                f'Once this Move has landed, "itlives {self._opens}" shows them.'
            )


def _print_sealed(summary: str) -> None:
    print_notice(safe_line(f"Sealed: {summary}. Only the Scribe can read that before the reveal."))


def _parse_orders(sheet: Sheet, keys: Keys) -> Orders:
    orders: dict[str, int] = {}
    for key, value in keys.items():
        for name, number in _split_order(sheet, key, value):
            box = _find_box(sheet, name)
            if box.name in orders:
                raise Refusal("bad-orders", f"{quoted(name)} is given twice. Give it once.")
            try:
                orders[box.name] = fields.number(number)
            except Refusal as refusal:
                raise refusal.under(name) from None
    return orders


def _split_order(sheet: Sheet, key: str, value: Node) -> Iterator[tuple[str, str]]:
    """Yield each box's name and number in `defense=40`, `attack=bob:20,carol:5` or `use=s1`."""
    for text in fields.as_list(value):
        for item in str(text).strip().removeprefix("{").removesuffix("}").split(","):
            name, colon, number = (part.strip() for part in item.rpartition(":"))
            if colon:
                yield f"{key} {name.removeprefix('@')}", number
            elif key == "use" and normalize(number) != _NONE:
                yield f"{key} {number}", "1"  # A Power with no number is used once.
            elif normalize(number) != _NONE:
                if any(box.name.startswith(f"{key} ") for box in sheet.boxes):
                    reason = f"{quoted(number)} needs a name, a colon and a number."
                    raise Refusal("bad-orders", f"{reason} {_usage(sheet)}")
                yield key, number


def _find_box(sheet: Sheet, name: str) -> Box:
    # Try `normalize` last, because it would confuse the logins "a-b" and "a_b".
    for simplify in (str.lower, normalize):
        for box in sheet.boxes:
            if simplify(name) in (simplify(box.name), simplify(box.alias)):
                return box
    for box in sheet.boxes:
        without_target = (text.rpartition(" at ")[0] for text in (box.name, box.alias))
        if normalize(name) in map(normalize, without_target):
            raise Refusal("bad-orders", f'{quoted(name)} needs a target, as in "{box.name}".')
    names = [box.alias or box.name for box in sheet.boxes]
    reason = f"{quoted(name)} can't be ordered now. {suggest(name, names)} {_usage(sheet)}"
    raise Refusal("bad-orders", reason)


def _usage(sheet: Sheet) -> str:
    """Return a sentence that shows how to type the orders on this sheet."""
    examples: dict[str, str] = {}
    for box in sheet.boxes:
        key, _, name = box.name.partition(" ")
        value = f"{name}:{max(box.least, min(10, box.most))}".removeprefix(":")
        examples.setdefault(key, f'{key}="{value}"' if " " in value else f"{key}={value}")
    return f"Write them as in {join_words(examples.values())}, or {next(iter(examples))}={_NONE}."


def _ask_orders(sheet: Sheet) -> Orders:
    print_notice(sheet.note)
    for heading, lines in sheet.briefing().items():
        print_notices(safe_line(f"{heading}. {line}") for line in lines)
    orders: dict[str, int] = {}
    for heading, note, boxes in sheet.groups():
        print_notice(f"{heading}: {note}" if note else heading)
        for box in boxes:
            orders |= _ask_order(sheet, box, orders)
    return orders


def _ask_order(sheet: Sheet, box: Box, so_far: Orders) -> Orders:
    """Ask for one box until the answer is legal. Return no orders if the user skips it."""
    left = sheet.caps[0].most - sheet.total(sheet.caps[0], so_far)
    while reply := ask(f"  {box.label} ({left:,} left)", optional=True):
        try:
            order = {box.name: fields.number(reply)}
            sheet.check({**so_far, **order}, are_complete=False)
        except Refusal as refusal:
            print_notice(refusal.reason)
        else:
            return order
    return {}
