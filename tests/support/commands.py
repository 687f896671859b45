"""The commands and their options, as click has them."""

import click

from itlives.cli.main import main


def commands(group=main, *above):
    for name, command in group.commands.items():
        yield (*above, name), command
        if isinstance(command, click.Group):
            yield from commands(command, *above, name)


def flags(command):
    options = [each for each in command.params if isinstance(each, click.Option)]
    return {
        flag for each in options for flag in (*each.opts, *each.secondary_opts) if flag[1] == "-"
    }
