"""The commands' names, options and help.

Each imports its work from the folder above when it runs, so that `--help` is quick.
"""
