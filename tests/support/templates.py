"""A cache of compiled templates for all tests. Compiling takes a third of a small build's time."""

import jinja2


def keep_compiled(folder):
    """Make every Jinja environment in this process keep its compiled templates in `folder`."""

    def cache_of(env):
        """Environments that would compile a template differently get different files."""
        kind = f"{env.autoescape is True}-{env.trim_blocks}"
        return jinja2.FileSystemBytecodeCache(str(folder), f"{kind}-%s.cache")

    jinja2.Environment.bytecode_cache = property(cache_of, lambda *_: None)
