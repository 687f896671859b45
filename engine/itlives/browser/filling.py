"""Fills in a form: it keeps what the player has given, and suggests values for the other keys."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itlives.games.base.pages import Picture, pages_of
from itlives.games.base.previewer import MAX_CHOICES, Choice, Preset, previewer_of
from itlives.ledger.judging import model_of
from itlives.preview import legal_moves, schema
from itlives.preview.combinations import Combination, Combinations, best
from itlives.preview.menu import Offer
from itlives.preview.outlook import Outlook

Values = dict[str, str | list[str]]
"""The values of a form's controls, by name."""

PRESET = "_preset"
"""The control that chooses a ready-made set of keys. It is not a key of the Move."""
LENGTH = "_length"
"""The control that says how many choices to list."""
MAX_LENGTH = 50 * MAX_CHOICES
_LENGTHS = {str(length): length for length in range(MAX_CHOICES, MAX_LENGTH + 1, MAX_CHOICES)}


class Option(NamedTuple):
    choice: Choice
    picture: Picture | None = None


class Filled(NamedTuple):
    given: Values
    """What the player has given, without the values that a later choice has replaced."""
    values: Values
    options: Mapping[str, Sequence[Option]]
    """The legal choices for each key that the Move needs."""
    long_keys: set[str]
    """The keys that have more choices than are listed."""
    length: int = MAX_CHOICES


def fill_in(outlook: Outlook, login: str, offer: Offer, given: Values) -> Filled:
    """`given` holds what the player has chosen or typed, with the latest last."""
    ledger, given = outlook.ledger, dict(given)
    if offer.game or str(given.get("game")) not in ledger.games:  # A link may hold anything.
        given.pop("game", None)
    base_keys = offer.base_keys(login) | texts(given, ["game"])
    length = _LENGTHS.get(str(given.get(LENGTH)), MAX_CHOICES)
    keys = _keys_to_choose(outlook, offer, base_keys)
    cache_key = (*base_keys.values(), length)
    if cache_key not in outlook.cache:
        found = Combinations(outlook, offer.move_type, base_keys, keys, length)
        outlook.cache[cache_key] = found
    combinations: Combinations = outlook.cache[cache_key]

    legal = _keep_what_fits(combinations, given, keys)
    # A name that was filled in could be accused or killed by one careless tap.
    chosen = None if offer.is_tapped and len(legal) > 1 else best(legal, given)
    suggested = _preset_values(legal_moves.presets(ledger, base_keys), given)
    for key, choice in chosen.choices.items() if chosen else ():
        if given.get(key, choice.value) == choice.value:
            suggested |= {key: choice.value, **choice.fills}
            _forget_older(given, choice.fills, than=key)
    game = ledger.game(base_keys.get("game"))
    chosen_keys = base_keys | texts(suggested | given, keys)
    values = {**previewer_of(game).pinned_keys(chosen_keys), **suggested, **given}

    def list_options(key: str) -> list[Option]:
        by_value: dict[str, list[Combination]] = {}
        for combination in legal:
            by_value.setdefault(combination.choices[key].value, []).append(combination)
        options = []
        for group in by_value.values():
            combination = best(group, values) or group[0]
            choice = combination.choices[key]
            draw = pages_of(game).choice_picture
            picture = draw(choice.subject, combination.after, login) if choice.subject else None
            options.append(Option(choice, picture))
        return options

    options = {key: list_options(key) for key in keys}
    return Filled(given, values, options, combinations.long_keys, length)


def texts(values: Mapping[str, object], keys: Sequence[str] | None = None) -> dict[str, str]:
    """Return the values that are text and not empty, for all keys or for these."""
    wanted = ((key, value) for key, value in values.items() if keys is None or key in keys)
    return {key: value for key, value in wanted if isinstance(value, str) and value}


def _keys_to_choose(outlook: Outlook, offer: Offer, base_keys: Mapping[str, str]) -> list[str]:
    """Return the keys for which the player must pick one value from a list."""
    ledger = outlook.ledger
    keys, _ = legal_moves.missing_keys(ledger, offer.move_type, base_keys)
    model = model_of(ledger.game(base_keys.get("game")), offer.move_type)
    if offer.needs_confirmation:  # The player must say what they give up, even if it is optional.
        optional = (key for key in model.own_keys() if key not in keys)
        keys += [key for key in optional if legal_moves.choices(ledger, base_keys, key)]
    schemas = schema.key_schemas(model)
    keys = [key for key in keys if not legal_moves.is_typed(ledger, base_keys, key)]
    return [key for key in keys if schemas[key].get("type") != "array"]


def _keep_what_fits(
    combinations: Combinations, given: Values, keys: Sequence[str]
) -> list[Combination]:
    """Forget each given choice that does not go with a later one. Return the legal combinations.

    A choice that is not legal at all is kept, so that the form can say why and not swap it.
    """
    legal = list(combinations.legal)
    fitting = None
    if combinations.long_keys and len(chosen := texts(given, keys)) > 1:
        legal += combinations.including(chosen)
    for key, value in reversed(texts(given, keys).items()):
        having = [it for it in legal if it.choices[key].value == value]
        if not having and combinations.long_keys:
            having = combinations.including({key: value})
            legal += having
        both = having if fitting is None else [it for it in having if it in fitting]
        if both:
            fitting = both
        elif having:
            del given[key]
    return legal


def _preset_values(presets: Sequence[Preset], given: Values) -> Values:
    """Return the chosen preset's keys. If the player edits its first key, drop the others."""
    name = given.get(PRESET, presets[0].name if presets else "")
    preset = next((preset for preset in presets if preset.name == name), None)
    if preset is None:
        return {}
    _forget_older(given, preset.keys, than=PRESET)
    main_key, main_value = next(iter(preset.keys.items()))
    if given.get(main_key, main_value) != main_value:
        given.pop(PRESET, None)
        return {PRESET: ""}
    return {PRESET: preset.name, **preset.keys}


def _forget_older(given: Values, keys: Mapping[str, str], than: str) -> None:
    """Forget the values of `keys` that were given before the key `than` was."""
    order = list(given)
    for key in order[: order.index(than)] if than in given else ():
        if key in keys:
            del given[key]
