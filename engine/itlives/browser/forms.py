"""Describes the form for a Move. `site_templates/play/forms.html` draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from itlives.browser.filling import MAX_LENGTH, Filled, Option, texts
from itlives.games.base.previewer import MAX_CHOICES, Choice, Preset, previewer_of
from itlives.ledger.judging import model_of
from itlives.ledger.move import Move
from itlives.ledger.order_sheet import Sheet
from itlives.ledger.state import Ledger
from itlives.preview import legal_moves, schema
from itlives.preview.menu import Offer
from itlives.rules import limits

_MOVES_FOR_ANY_GAME = ("propose", "decree", "offer-prize", "mark", "unmark")
_PROSE_KEYS = ("text", "reason", "win-text")
_EDITOR = "assets/scripts/editor/editor.js"
_KEYS_WITH_THE_EDITOR = (
    (None, "propose", "edits"),
    ("rumble", "create-power", "form"),
    ("sourcery", "enter-tournament", "cards"),
)
_SEALER = "assets/scripts/sealed/widget.js"
_KEY_MAKER = "assets/scripts/secrets/key-form.js"
_RANKER = "assets/scripts/play/ranking.js"
_MAX_SUGGESTIONS = 1_000


class FormField(NamedTuple):
    """The input for one key of a Move."""

    key: str
    label: str
    control: str
    """The kind of input, such as `select` or `number`."""
    required: bool
    limits: schema.Schema
    options: Sequence[Option]
    longer_list: int | None = None
    """If there are more choices than these, how many to list next."""
    widget: str | None = None
    """The address of a script that helps to fill it in."""
    hint: str = ""


class Form(NamedTuple):
    offer: Offer
    presets: Sequence[Preset]
    own_fields: Sequence[FormField]
    common_fields: Sequence[FormField]
    """The fields for the keys that any Move may have."""
    widget: str | None = None
    """The address of a script that takes part in adding the Move."""
    sheet: Sheet | None = None
    """The boxes for secret orders, which stand in place of the Move's own keys."""
    waits_for_engine: bool = False
    lacks_secrets: bool = False
    """Whether it was judged without the player's latest note, which this device can't read."""
    rare_fields: Sequence[FormField] = ()


def build_form(ledger: Ledger, login: str, offer: Offer, filled: Filled | None = None) -> Form:
    """Without `filled`, nothing is judged. That form serves until the engine is ready."""
    keys = offer.base_keys(login) | texts(filled.values if filled else {})
    model = model_of(ledger.game(keys.get("game")), offer.move_type)
    builder = _FieldBuilder(ledger, model, keys, filled, offer.is_tapped)
    # These keys stay outside a seal, where they could give a role away.
    common_fields = [] if offer.is_private else [builder.build("say"), builder.build("only-if")]
    if offer.is_sealed:
        has_fields = filled and offer.move_type.envelope
        own_fields = [builder.build(key) for key in model.own_keys() if has_fields]
        return Form(offer, (), own_fields, common_fields, _SEALER, waits_for_engine=not filled)
    own_fields = [builder.build(key) for key in model.own_keys()]
    if offer.move_type.key_envelope or offer.move_type.publish_key:
        return Form(offer, (), own_fields, common_fields, _KEY_MAKER, waits_for_engine=not filled)
    pinned = [key for key in model.tool_keys if filled and key in filled.values]
    own_fields += [FormField(key, "", "hidden", False, {}, ()) for key in pinned]
    for index, field in enumerate(own_fields):
        if (offer.game, offer.move_type.name, field.key) in _KEYS_WITH_THE_EDITOR:
            own_fields[index] = field._replace(widget=_EDITOR)
    if offer.move_type.name in _MOVES_FOR_ANY_GAME and not offer.game:
        own_fields.insert(0, _game_field(ledger, offer.move_type.name))
    rare_keys = previewer_of(ledger.game(offer.game)).rare_keys(offer.move_type.name)
    rare = [field for field in own_fields if field.key in rare_keys and not field.required]
    usual = [field for field in own_fields if field not in rare]
    return Form(offer, legal_moves.presets(ledger, keys), usual, common_fields, rare_fields=rare)


def _game_field(ledger: Ledger, move: str) -> FormField:
    first, *others = ledger.games.values()
    options = [
        Option(Choice(game.name, shown=game.title))
        for game in others
        if not game.is_closed and (game is not ledger.legislature or move != "offer-prize")
    ]
    return FormField("game", f"which, if not {first.title}", "select", False, {}, options)


class _FieldBuilder:
    def __init__(
        self,
        ledger: Ledger,
        model: type[Move],
        keys: legal_moves.MoveKeys,
        filled: Filled | None,
        is_tapped: bool,
    ) -> None:
        """`keys` are the Move's keys so far."""
        self._ledger, self._model, self._keys, self._filled = ledger, model, keys, filled
        self._is_tapped = is_tapped

    def build(self, key: str) -> FormField:
        field, filled = self._model.known_keys()[key], self._filled
        key_schema = schema.key_schemas(self._model)[key]
        label, longer_list = field.title or field.description or key, None
        options: Sequence[Option] | None
        if filled and key in filled.options:
            options, is_required = filled.options[key], True
            if key in filled.long_keys and any(option.picture for option in options):
                longer_list = filled.length + MAX_CHOICES if filled.length < MAX_LENGTH else None
            elif key in filled.long_keys:
                options = self._unjudged_options(key, key_schema)
        else:
            options, is_required = self._unjudged_options(key, key_schema), field.is_required()
        control = _control(key, key_schema, options, is_required)
        if previewer_of(self._ledger.game(self._keys.get("game"))).is_ranking(
            self._keys["move"], key
        ):
            return FormField(
                key, label, "ranking", is_required, key_schema, options or (), widget=_RANKER
            )
        if legal_moves.is_typed(self._ledger, self._keys, key):
            hint = "Type it, or pick a suggestion." if options else ""
            return FormField(
                key, label, "suggested", is_required, key_schema, options or (), hint=hint
            )
        if self._is_tapped and control == "select" and is_required and options:
            control = "tapped"
        built = FormField(key, label, control, is_required, key_schema, options or (), longer_list)
        if control == "suggested":
            return built._replace(hint="Type a few letters, and pick a suggestion.")
        if not filled and control == "text" and self._choices(key) is not None:
            return built._replace(hint="Type its name. The engine lists them once it is ready.")
        return built

    def _choices(self, key: str) -> Sequence[Choice] | None:
        is_own = key in self._model.own_keys()
        return legal_moves.choices(self._ledger, self._keys, key) if is_own else None

    def _unjudged_options(self, key: str, key_schema: schema.Schema) -> list[Option] | None:
        if (self._keys["move"], key) == ("propose", "repeals"):
            return [Option(choice) for choice in _repealable(self._ledger)]
        choices = self._choices(key)
        if choices is None or (not choices and not self._filled):
            return None  # The choices may depend on the player, so they can type one.
        is_list = key_schema.get("type") == "array"
        return [
            Option(choice)
            for choice in choices[: None if is_list else _MAX_SUGGESTIONS]
            # A part to tick must belong to the player who is chosen.
            if not (is_list and self._filled) or choice.fills.items() <= self._keys.items()
        ]


def _control(
    key: str, key_schema: schema.Schema, options: Sequence[Option] | None, is_required: bool
) -> str:
    choices = [option.choice for option in options or ()]
    match key_schema:
        case {"type": "array"} if options is not None:
            return "several"
        case {"type": "array", "items": {"type": _}}:
            return "lines"
        case {"type": "array" | "object"}:
            return "yaml"
        case {"type": "integer"} if not any(it.label or it.shown for it in choices):
            return "number"
        case _ if options and options[0].picture:
            return "pictured"
        case _ if len(choices) > MAX_CHOICES and is_required:
            return "suggested"
        case _ if is_required and any(not it.shown and it.label for it in choices):
            return "described"
        case _ if options is not None:
            return "select"
        case {"format": "date"}:
            return "date"
    return "prose" if key in _PROSE_KEYS else "text"


def _repealable(ledger: Ledger) -> list[Choice]:
    """Return the Changes that are in force, newest first."""
    undone = ledger.slab.repeals_in_force()
    return [
        Choice(change.id, change.title[: limits.NAME])
        for change in reversed(ledger.slab.values())
        if change.status == "applied" and change.id not in undone
    ]
