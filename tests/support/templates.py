"""Compiling templates is a third of a small build, so the tests compile each once."""

import jinja2


def keep_compiled(folder):
    """For every Jinja environment in this process. Jinja checks each against its source."""
    cache = jinja2.FileSystemBytecodeCache(str(folder))
    jinja2.Environment.bytecode_cache = property(lambda _: cache, lambda *_: None)
