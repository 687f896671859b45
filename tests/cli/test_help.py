"""The help is complete, and a command imports only what it needs."""

import re
import sys

import click
import pytest

from itlives.cli.main import main
from support.commands import commands
from support.repo import itlives, run

# "-X importtime" would miss the modules that are imported by name.
LIST_MODULES = """
import sys
from itlives.cli.main import main
for arguments in sys.argv[1:]:
    main(arguments.split(), "itlives", standalone_mode=False)
print("\\nMODULES", *sys.modules)
"""


def run_and_list_modules(*command_lines, cwd=None):
    """Run commands in one new Python, and return their output and the modules that it imported."""
    done = run(sys.executable, "-c", LIST_MODULES, *command_lines, cwd=cwd)
    output, _, modules = done.stdout.rpartition("MODULES")
    return output, set(modules.split())


def within(modules, *packages):
    return {name for name in modules for top in packages if f"{name}.".startswith(f"{top}.")}


def test_the_list_of_commands_shows_the_first_line_of_each_ones_help():
    listing = " ".join(itlives("--help").stdout.split())
    for words, command in commands():
        summary = command.help.partition("\n")[0]
        assert re.fullmatch(r"[A-Z][^.]+\.", summary)
        assert len(words) > 1 or f" {words[0]} {summary}" in listing


def test_every_option_has_a_help_text():
    params = [param for _, command in [((), main), *commands()] for param in command.params]
    options = [param for param in params if isinstance(param, click.Option)]
    assert options and [option.opts for option in options if not option.help] == []


def test_a_mistyped_command_gets_a_suggestion():
    assert "'state'" in itlives("stat", expect=2).stderr


def test_the_list_of_commands_imports_none_of_them():
    _, modules = run_and_list_modules("--help")
    assert within(modules, "itlives.cli") == {"itlives.cli", "itlives.cli.main"}


def test_no_help_imports_a_heavy_library():
    names = [" ".join(words) for words, _ in commands()]
    output, modules = run_and_list_modules(*(f"{name} --help" for name in names))
    assert all(f"Usage: itlives {name}" in output for name in names)
    stand_in = "pydantic.plugin._loader"  # `main` puts it there, so that the real one never loads.
    assert within(modules, "mkdocs", "pydantic", "git", "itlives.cli.run") == {stand_in}


@pytest.mark.parametrize(("command", "uses_rich"), [("state --json", False), ("state", True)])
def test_state_imports_only_what_it_needs(repo, command, uses_rich):
    output, modules = run_and_list_modules(command, cwd=repo.path)
    assert "mary" in output
    assert ("rich" in modules) == uses_rich
    unneeded = [f"itlives.{name}" for name in ("admin.check", "preview", "bots", "site", "forges")]
    assert within(modules, "requests", "mkdocs", "jinja2", "rich.console", *unneeded) == set()
    assert [
        name for name in modules if re.match(r"itlives\..*\.(pages|preview|bots)\b", name)
    ] == []
    assert within(modules, "itlives.cli.run") == {"itlives.cli.run", "itlives.cli.run.state"}
    declaration = ("", ".game", ".rulebook", ".rulebook.extension", ".rulebook.rulebook")
    assert within(modules, "itlives.games.chess") == {
        f"itlives.games.chess{it}" for it in declaration
    }
    assert within(modules, "itlives.games.diplomacy") <= {
        f"itlives.games.diplomacy{it}" for it in (*declaration, ".narration")
    }
