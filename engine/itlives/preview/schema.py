"""Describes the keys of each Move as JSON Schema, for text editors and for the Play page."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from itlives.ledger.judging import model_of
from itlives.ledger.move import Move
from itlives.ledger.moves.founding import FoundWithVotes
from itlives.ledger.state import Ledger
from itlives.preview.legal_moves import all_move_types

Schema = dict[str, Any]

_OMITTED_KEYWORDS = ("anyOf", "default", "title")


@cache
def key_schemas(model: type[Move]) -> dict[str, Schema]:
    """Return the schema of each key of a Move.

    Pydantic describes an optional key as "any of its type and null". A Move file leaves such a key
    out instead, so only the first alternative is kept.
    """
    document = model.model_json_schema()

    def simplify(schema: Schema) -> Schema:
        merged = schema.get("anyOf", [{}])[0] | schema
        if reference := merged.pop("$ref", None):  # The published schema has no "$defs".
            merged = document["$defs"][reference.rpartition("/")[2]] | merged
        if "$ref" in merged.get("items", ()):
            merged["items"] = simplify(merged["items"])
        return {key: value for key, value in merged.items() if key not in _OMITTED_KEYWORDS}

    return {key: simplify(schema) for key, schema in document["properties"].items()}


def move_schema(ledger: Ledger) -> str:
    """Return the schema of a Move file under the current rules, in the rulebook's own spelling."""
    moves = list(_describe_moves(ledger))
    names = dict.fromkeys(name for spellings, *_ in moves for name in spellings)
    common_keys = {key: _loosen(schema) for key, schema in key_schemas(Move).items()}
    common_keys["move"]["enum"] = list(names)
    definition = {
        "type": "object",
        "required": Move.required_keys(),
        "properties": common_keys,
        "allOf": [_conditional_schema(*move) for move in moves],
    }
    reference = {"$ref": "#/definitions/move"}
    document = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Move file",
        "anyOf": [reference, {"type": "array", "items": reference}],
        "definitions": {"move": definition},
    }
    return json.dumps(document, indent=1) + "\n"


def _describe_moves(ledger: Ledger) -> Iterator[tuple[list[str], Schema, type[Move]]]:
    """Yield each Move's spellings, the condition on its `game` key, and the model of its keys."""
    yield ["found", ledger.edition.titles["found"]], {}, FoundWithVotes
    for name, game in ledger.games.items():
        game_condition: Schema = {"properties": {"game": {"enum": [name, game.title]}}}
        if game is not ledger.game(None):
            game_condition["required"] = ["game"]
        for move_type in all_move_types(ledger, name):
            yield [move_type.name, move_type.title], game_condition, model_of(game, move_type)


def _conditional_schema(spellings: list[str], game_condition: Schema, model: type[Move]) -> Schema:
    """Return a schema that says: if it is this Move of this game, then it takes these keys."""
    move_condition = {"required": ["move"], "properties": {"move": {"enum": spellings}}}
    keys = {
        key: _loosen(schema) if key in model.own_keys() else True
        for key, schema in key_schemas(model).items()
    }
    return {
        "if": {"allOf": [move_condition, game_condition]},
        "then": {
            "required": model.required_keys(),
            "properties": keys,
            "additionalProperties": False,
        },
    }


def _loosen(schema: Schema) -> Schema:
    """Allow the other ways to write a value that the engine accepts.

    An editor reads `007` as a number where the engine reads text, and `'7'` or `yes` as text where
    it reads a number or a flag. Also, a list of one value may be written as just that value.
    """
    match schema.get("type"):
        case "string":
            return schema | {"type": ["string", "number", "boolean"]}
        case "integer":
            return schema | {"type": ["integer", "string"], "pattern": "^-?[0-9]+$"}
        case "boolean":
            return schema | {"type": ["boolean", "string"], "pattern": "^(yes|no|true|false)$"}
        case "array":
            item = _loosen(schema["items"])
            single = {keyword: value for keyword, value in item.items() if keyword != "maxLength"}
            alternatives = [schema | {"items": item}, single]
            return {"description": schema["description"], "anyOf": alternatives}
    return schema
