"""The locations of the templates and the manual, which ship with the code."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries these folders inside the package; a checkout has them at its top.
_ROOT = PACKAGE if (PACKAGE / "site_templates").is_dir() else PACKAGE.parents[1]

TEMPLATES = _ROOT / "site_templates"
MANUAL = _ROOT / "ledger" / "manual"
