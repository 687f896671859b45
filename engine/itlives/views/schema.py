"""What the keys of each Move take, as JSON Schema. Editors and the Play page both go by it."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from itlives.core.ledger import Ledger
from itlives.core.move import Move
from itlives.prospects.options import forms
from itlives.replay.founding import Found
from itlives.replay.judging import model_of

Schema = dict[str, Any]

_UNSAID = ("anyOf", "default", "title")


@cache
def of_keys(model: type[Move]) -> dict[str, Schema]:
    """An optional key is left out, never null."""
    return {
        key: {
            word: said
            for word, said in (*schema.get("anyOf", [{}])[0].items(), *schema.items())
            if word not in _UNSAID
        }
        for key, schema in model.model_json_schema()["properties"].items()
    }


def move_schema(ledger: Ledger) -> str:
    """For a Move file under the rules in force, in the rulebook's own spelling."""
    kinds = list(_kinds(ledger))
    names = dict.fromkeys(name for spellings, *_ in kinds for name in spellings)
    shared = {key: _as_typed(each) for key, each in of_keys(Move).items()}
    shared["move"]["enum"] = list(names)
    move = {
        "type": "object",
        "required": Move.keys_needed(),
        "properties": shared,
        "allOf": [_rule(*kind) for kind in kinds],
    }
    one = {"$ref": "#/definitions/move"}
    document = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Move file",
        "anyOf": [one, {"type": "array", "items": one}],
        "definitions": {"move": move},
    }
    return json.dumps(document, indent=1) + "\n"


def _kinds(ledger: Ledger) -> Iterator[tuple[list[str], Schema, type[Move]]]:
    """Each Move's spellings, what says that it is for its game, and its keys."""
    yield ["found", ledger.edition.titles["found"]], {}, Found
    for place, (name, game) in enumerate(ledger.games.items()):
        is_for_it = {"properties": {"game": {"enum": [name, game.title]}}}
        for form in forms(ledger, name):
            test = is_for_it | ({"required": ["game"]} if place else {})
            yield [form.name, form.title], test, model_of(game, form)


def _rule(spellings: list[str], is_for_its_game: Schema, model: type[Move]) -> Schema:
    is_it = {"required": ["move"], "properties": {"move": {"enum": spellings}}}
    keys = {
        key: _as_typed(schema) if key in model.own_keys() else True
        for key, schema in of_keys(model).items()
    }
    return {
        "if": {"allOf": [is_it, is_for_its_game]},
        "then": {
            "required": model.keys_needed(),
            "properties": keys,
            "additionalProperties": False,
        },
    }


def _as_typed(schema: Schema) -> Schema:
    """An editor takes `007` for a number where the engine reads text, and one may be a list."""
    match schema.get("type"):
        case "string":
            return schema | {"type": ["string", "number", "boolean"]}
        case "array":
            item = _as_typed(schema["items"])
            bare = {word: said for word, said in item.items() if word != "maxLength"}
            return {"description": schema["description"], "anyOf": [schema | {"items": item}, bare]}
    return schema
