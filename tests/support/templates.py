"""Compiling templates is a third of a small build, so the tests compile each once."""

import jinja2


def keep_compiled(folder):
    """For every Jinja environment in this process. Jinja checks each against its source."""

    def cache_of(env):
        """Environments that would compile a template differently do not share it."""
        kind = f"{type(env).__module__}-{env.autoescape is True}-{env.trim_blocks}"
        return jinja2.FileSystemBytecodeCache(str(folder), f"{kind}-%s.cache")

    jinja2.Environment.bytecode_cache = property(cache_of, lambda *_: None)
