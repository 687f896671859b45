"""Generates the parts of the manual whose facts are in the code. `make manual` rewrites them.

A page asks for a part by naming a function in `GENERATORS`, and its arguments:

    <!-- generated: moves rumble -->
    <!-- end generated -->
"""

import ast
import html
import inspect
import re
from importlib import import_module
from itertools import pairwise

import click

from itlives.admin.check import size
from itlives.games import editions
from itlives.games.sourcery.pieces import vocabulary as piece_vocabulary
from itlives.ledger.move import MoveType
from itlives.ledger.moves.founding import FoundWithVotes
from itlives.rules.words import normalize
from itlives.site.plugin import Options
from support import commands as cli
from support.game import OPEN, Game
from support.manual import MANUAL

_SECTION = re.compile(r"(<!-- generated: (\S+)(.*?) -->\n).*?(<!-- end generated -->)", re.DOTALL)
# The replay handles `found` itself, so no edition declares it.
_FOUND = MoveType(
    "found",
    "Found",
    FoundWithVotes,
    None,
    shelley_only=True,
    text="Start a game, and become its Shelley.",
)


def moves(game_name):
    """List the Moves of a Subgame, or of the "ledger", by who may send them."""
    first, newest = (_move_types(game_name, number) for number in (1, editions.newest().number))
    if game_name == "mafia":  # The Scribe's Moves are the same in every game with secrets.
        newest = {name: it for name, it in newest.items() if not it.command}
    for shelley_only, heading in ((False, "Any player"), (True, "Only the Shelley")):
        yield f"\n{heading} may send these Moves:\n"
        for name, move_type in newest.items():
            if move_type.shelley_only == shelley_only:
                title = "" if normalize(move_type.title) == name else f" ({move_type.title})"
                since = "" if name in first or not first else " It is not in edition 1."
                command = f" `itlives {move_type.command}` writes it." if move_type.command else ""
                yield f"- **`{name}`**{title}: {move_type.text}{since}{command}"
                yield from _keys(move_type.model, move_type.model.own_keys())


def limits(module_name, *names):
    """Tabulate constants, each with its docstring."""
    module = import_module(f"itlives.{module_name}")
    docstrings = _attribute_docstrings(module)
    yield "| What is limited | Limit |\n|---|---|"
    for name in names:
        yield f"| {docstrings[name].removesuffix('.')} | {_number(getattr(module, name))} |"


def request_sizes():
    """Tabulate the limits on the size of a pull request."""
    titles = {
        "bytes": "Bytes of commits, messages, files and paths",
        "listings": "Bytes of folder listings",
        "commits": "Commits",
        "changes": "Changes to files",
    }
    yield "| What is limited | Player | Shelley |\n|---|---|---|"
    for measure, limit in size.PLAYER_LIMITS.items():
        yield f"| {titles[measure]} | {_number(limit)} | {_number(size.GENEROUS_LIMITS[measure])} |"


def verbs(game_name):
    """List a game's effects. Those that another game shares with It Lives! are only named."""
    by_game = {game.name: verbs for game, verbs in editions.newest().verbs.items()}
    by_game["rumble"] = editions.newest().settings[editions.Rumble]["power-verbs"]
    by_game["sourcery"] = piece_vocabulary.EXTENDED_LANGUAGE
    described = {} if game_name == "it-lives" else by_game["it-lives"]
    shared = [verb for verb, effect in by_game[game_name].items() if described.get(verb) is effect]
    if shared:
        yield f"- {_code(shared)}: These work [as in It Lives!](../vocabulary.md#effects)."
    for verb, effect in by_game[game_name].items():
        if verb not in shared:
            required = [key for key in effect.required_keys() if key != verb]
            optional = [key for key in effect.known_keys() if key not in effect.required_keys()]
            keys = [f"needs {_code(required)}"] if required else []
            keys += [f"may have {_code(optional)}"] if optional else []
            brackets = f" ({'; '.join(keys)})" if keys else ""
            yield f"- **`{verb}`**{brackets}: {_one_line(effect.__doc__)}"


def settings():
    """List the options of the MkDocs plugin."""
    docstrings = _attribute_docstrings(Options)
    return [f"- **`{name}`**: {docstrings[name]}" for name in Options()]


def commands():
    """Tabulate the main commands, each with the first paragraph of its help."""
    yield "| Command | What it does |\n|---|---|"
    for (name, *subcommand), command in cli.commands():
        if not subcommand:
            summary = _one_line(command.help.split("\n\n")[0])
            yield f"| [`{name}`](options.md#{name}) | {summary} |"


def options():
    """Give the whole help of every command."""
    for words, command in cli.commands():
        context, name = click.Context(command), " ".join(words)
        yield f"\n#{'#' * len(words)} {name}\n"
        yield f"`itlives {name} {' '.join(command.collect_usage_pieces(context))}`\n"
        for paragraph in inspect.cleandoc(command.help).split("\n\n"):
            is_example = paragraph.startswith("\b")  # Click's sign for "keep these lines".
            yield f"```text{paragraph[1:]}\n```\n" if is_example else f"{_one_line(paragraph)}\n"
        for option in command.params:
            if isinstance(option, click.Option):
                flags, text = option.get_help_record(context)
                yield f"- `{flags}`: {html.escape(_one_line(text), quote=False)}"


GENERATORS = {
    function.__name__: function
    for function in (moves, limits, request_sizes, verbs, settings, commands, options)
}


def regenerate(page_text):
    """Return a page's text with each generated part brought up to date."""

    def fill(section):
        start, generator, arguments, end = section.groups()
        body = "\n".join(GENERATORS[generator](*arguments.split())).strip()
        return re.sub(r"\n{3,}", "\n\n", f"{start}\n{body}\n\n{end}")

    return _SECTION.sub(fill, page_text)


def _move_types(game_name, edition):
    ledger = Game(OPEN.replace("edition: 1", f"edition: {edition}")).ledger
    if game_name == "ledger":
        move_types = [_FOUND, *ledger.edition.ledger_moves]
    else:
        game = ledger.games.get(game_name)
        move_types = game.move_types().values() if game else ()
    return {move_type.name: move_type for move_type in move_types}


def _keys(model, keys):
    for key in keys:
        field = model.known_keys()[key]
        has_default = field.default and type(field.default) in (int, str)
        optional = f" (default `{field.default}`)" if has_default else " (optional)"
        yield f"    - `{key}`{'' if field.is_required() else optional}: {field.description}"


def _attribute_docstrings(owner):
    """Return the string that follows each assignment in a module or a class, by name."""
    tree = ast.parse(inspect.getsource(owner))
    body = tree.body[0].body if inspect.isclass(owner) else tree.body
    return {
        statement.targets[0].id: _one_line(following.value.value)
        for statement, following in pairwise(body)
        if isinstance(statement, ast.Assign) and isinstance(following, ast.Expr)
    }


def _number(value):
    """Write a round number briefly, so that it fits a table on a phone."""
    if value > 10**9 and str(value).rstrip("0") == "1":
        return f"10<sup>{len(str(value)) - 1}</sup>"
    for unit, unit_size in (("MiB", 1 << 20), ("KiB", 1 << 10)):
        if value % unit_size == 0:
            return f"{value // unit_size} {unit}"
    return f"{value:,}"


def _code(words):
    return ", ".join(f"`{word}`" for word in words)


def _one_line(text):
    return " ".join(text.split())


if __name__ == "__main__":
    for page in MANUAL.rglob("*.md"):
        page.write_text(regenerate(page.read_text("utf-8")), "utf-8")
