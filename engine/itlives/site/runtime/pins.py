"""The versions that run in the browser, and the SHA-256 of each file that the build downloads.

To take a newer Pyodide, find a pydantic-core that has a wheel for its platform, and the pydantic
that asks for that version. The hash is that of the file from `npm pack` or `pip download`.
`scripts/engine/python.js` repeats the number of the platform.
"""

from typing import NamedTuple


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
PYTHON_VERSION = "3.14"
PLATFORMS = ("pyemscripten_2026_0_wasm32", "win_amd64")
"""MarkupSafe and PyYAML have no wheel for Pyodide. Their Python files, which are the same in every
wheel, are taken from the small ones for Windows."""

WHEELS = (
    Pin(
        "annotated-types",
        "0.9.0",
        "aaec44242fa1ca64010f6ee8b9f5c19108ad9d0ffed1bdf51a6676c639261ed0",
    ),
    Pin("jinja2", "3.1.6", "85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67"),
    Pin("markupsafe", "3.0.4", "c1bc67752d5f21013cfe430df4062441714eab79f65a6a05e01505957e9c35fe"),
    Pin("pydantic", "2.14.4", "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"),
    Pin(
        "pydantic-core",
        "2.50.5",
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
    ),
    Pin("pyyaml", "6.0.5", "141dbb7ddd9207ca020721adc8e4ab8ace1e05303a9c92d0d22f1a40201d30e1"),
    Pin(
        "typing-extensions",
        "4.16.0",
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    ),
    Pin(
        "typing-inspection",
        "0.4.5",
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
    ),
)
