"""The It Lives! ledger.

The public interface is the `itlives` command, its JSON, the Move format and the MkDocs plugin.
No Python name in this package is public.
"""

__all__: list[str] = []
