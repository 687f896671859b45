"""Builds the game's website.

`contents` lists the pages of a ledger, and `render` turns each into HTML. `publication` adds the
other files. `plugin` gives all of them to MkDocs, and `export` writes them to a folder instead.
"""
