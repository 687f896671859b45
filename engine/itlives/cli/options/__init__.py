"""The options and help of each command, in a module that is named after the command.

A command imports the module of the same name in `run/` only when it runs, so `--help` is quick.
The manual's command reference is generated from these help texts.
"""
