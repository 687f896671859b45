"""Asking for a Move at a terminal, with the legal choices listed."""

import sys
from collections.abc import Sequence
from contextlib import suppress

import click
from pydantic.fields import FieldInfo

from itlives.cli.keys import Keys, form_of, keys_taken, name_the_game
from itlives.cli.sign import key_roles
from itlives.core.ledger import Ledger
from itlives.core.move import Form, Move
from itlives.core.offers import Choice
from itlives.language.words import advice, fold, printable, safe_line
from itlives.prospects import options

_OWN = Choice("other", "Write your own.")


def given(keys: Keys) -> dict[str, str]:
    return {key: value for key, value in keys.items() if isinstance(value, str)}


def player(setting: str) -> str:
    say(f'To be asked no more, run "git config {setting} LOGIN".')
    return answer("Your login")


def move(ledger: Ledger, keys: Keys) -> Form:
    """With no `game`, it also offers what is open in the other Subgames, and then names that."""
    login, game = str(keys["player"]), given(keys).get("game")
    found = options.options(ledger, login, game)
    reasons: dict[str, list[str]] = {}
    for form, closed in found:
        if closed:
            reasons.setdefault(closed.fault, []).append(form.name)
    for reason, names in reasons.items():
        say(f"Closed: {', '.join(names)}. {reason}")
    choices = [Choice(form.name, form.title) for form, closed in found if not closed]
    listed = [form.name for form, _ in found]
    for other in [] if game else list(ledger.games.values())[1:]:
        for form, closed in options.options(ledger, login, other.name):
            if not closed and form.name not in listed:
                choices.append(Choice(form.name, f"{other.title}: {form.title}"))
    keys["move"] = _choose("Move", choices, listed)
    name_the_game(ledger, keys)
    return form_of(ledger, keys)


def keys(ledger: Ledger, form: Form, keys: Keys, thorough: bool) -> None:
    """Ask for the keys that are missing. Optional ones are asked for only if `thorough`."""
    if form.name == "found":
        return
    taken = keys_taken(ledger, form, keys)
    own = [key for key in taken if key not in Move.keys_taken()]
    presets = options.presets(ledger, given(keys))
    if presets and not keys.keys() & own:
        name = _choose("Ready-made", [*(Choice(each.name, each.summary) for each in presets), _OWN])
        for preset in presets:
            if preset.name == name:
                keys.update(preset.keys)
        thorough = thorough or name == _OWN.value
    for key in [*options.in_order(ledger, given(keys), own), "say"]:
        field = taken[key]
        if key in keys or not (field.is_required() or thorough):
            continue
        if field.is_required() and (refusal := options.obstacle(ledger, form, given(keys))):
            raise refusal
        if reply := _value(ledger, form, given(keys), key, field):
            keys[key] = reply


def _value(ledger: Ledger, form: Form, so_far: options.Given, key: str, field: FieldInfo) -> str:
    """Asks again until the rules have nothing against it."""
    choices, question = (
        options.legal_choices(ledger, form, so_far, key),
        f"{key} ({field.description})",
    )
    while True:
        if choices and field.is_required():
            reply = _choose(question, choices, None)
        else:
            reply = answer(question, optional=not field.is_required())
        # YAML in brackets is read later, and so is a key's file.
        if not reply or reply[0] in "[{" or key in key_roles(form.name):
            return reply
        refusal = options.obstacle(ledger, form, {**so_far, key: reply})
        if not refusal or refusal.at[:1] != (key,):
            return reply
        say(refusal.cause)


def _choose(question: str, choices: Sequence[Choice], also: Sequence[str] | None = ()) -> str:
    """By number or by value. What is `also` taken, or anything if None, is left to the check."""
    width = max((len(choice.value) for choice in choices), default=0)
    for number, choice in enumerate(choices, 1):
        line = f"{number:>3}. {printable(choice.value):<{width}}  {safe_line(choice.label)}"
        print(line.rstrip(), file=sys.stderr)
    numbered = {str(number): choice.value for number, choice in enumerate(choices, 1)}
    known = {fold(value): value for value in [*(also or ()), *numbered.values()]}
    while True:
        reply = answer(question)
        if chosen := known.get(fold(reply)) or numbered.get(reply):
            return chosen
        if also is None and not reply.isdecimal():
            return reply
        say(f"That is not on the list. {advice(reply, numbered.values())}")


def answer(question: str, optional: bool = False) -> str:
    with suppress(ImportError):
        import readline  # noqa: F401 - With it the arrow keys edit the answer. Windows has none.
    text = safe_line(question) + ", or Enter to skip" * optional
    reply = click.prompt(text, default="" if optional else None, show_default=False, err=True)
    return printable(str(reply).strip())


def say(text: str) -> None:
    print(safe_line(text), file=sys.stderr)
