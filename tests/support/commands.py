"""Listing the commands of `itlives` and their options."""

import click

from itlives.cli.main import main


def commands(group=main, *parents):
    """Yield every command at any depth, with the words that name it."""
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield (*parents, name), command
        if isinstance(command, click.Group):
            yield from commands(command, *parents, name)


def flags(command):
    """Return the command's long options, such as `--json`."""
    options = [param for param in command.params if isinstance(param, click.Option)]
    names = (name for option in options for name in (*option.opts, *option.secondary_opts))
    return {name for name in names if name.startswith("--")}
