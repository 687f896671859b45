"""The `itlives` command: options, prompts and printing.

For a command such as `itlives land`, `options/land.py` declares its options and help, and
`run/land.py` runs it and prints the result. The modules in this folder are shared by several
commands. The work itself is done by `admin` and the other packages.
"""
