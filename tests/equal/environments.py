"""The environments to compare: each is a Python, a hash seed, a locale and a time zone."""

import json
from itertools import cycle, product
from typing import NamedTuple

from support.repo import run


class Locale(NamedTuple):
    """A locale, and what Python should report when it is in effect."""

    name: str
    encoding: str
    """The encoding, under Python's name for it."""
    january: str
    folder: str = ""


C, UTF8 = Locale("C", "ascii", "January"), Locale("C.UTF-8", "utf-8", "January")
LOCALES = [
    UTF8,
    C,
    Locale("de_DE.ISO-8859-1", "iso8859-1", "Januar"),
    Locale("tr_TR.ISO-8859-9", "iso8859-9", "Ocak"),
    Locale("tr_TR.UTF-8", "utf-8", "Ocak"),
]
ZONES = {
    "UTC": "+0000",
    "Pacific/Kiritimati": "+1400",
    "Pacific/Pago_Pago": "-1100",
    "Asia/Kathmandu": "+0545",
}
_PROBE = """
import json, locale, os, platform, sys, time, unicodedata
name = locale.setlocale(locale.LC_ALL, "")
moment = time.localtime(1_800_000_000)
print(json.dumps({
    "in_effect": [name, sys.getfilesystemencoding(), *time.strftime("%B %z", moment).split()],
    "python": f"Python {platform.python_version()} (Unicode {unicodedata.unidata_version})",
    "hash": hash("It lives!") % 0x10000,
}))
"""


class Environment(NamedTuple):
    python: object
    seed: int
    locale: Locale
    zone: str

    @property
    def env(self):
        own = {"PYTHONHASHSEED": str(self.seed), "LC_ALL": self.locale.name, "TZ": self.zone}
        # Otherwise Python would use UTF-8 instead of the locale's encoding.
        plain = {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
        return own | plain | {"LOCPATH": self.locale.folder}

    def confirmed(self):
        """Check that the settings take effect, and describe them.

        Without this check, a missing locale or time zone would silently behave like C or UTC.
        """
        probe = json.loads(run(self.python, "-c", _PROBE, env=self.env).stdout)
        assert probe["in_effect"] == [*self.locale[:3], ZONES[self.zone]], probe["in_effect"]
        seed = f"hash seed {self.seed} (a sample hashes to {probe['hash']:04x})"
        return f"{probe['python']}, {seed}, {self.locale.name}, {self.zone}"


def generate(locales, folder):
    """Build the locales in `folder` with glibc's `localedef`, so that nothing is installed."""
    folder.mkdir()
    for locale in locales:
        if locale not in (C, UTF8):
            source, charmap = locale.name.split(".")
            run("localedef", "-i", source, "-f", charmap, folder / locale.name)
    return [
        locale if locale in (C, UTF8) else locale._replace(folder=str(folder)) for locale in locales
    ]


def mixed(pythons, locales):
    """Return every Python in every locale, each with its own hash seed and the next time zone."""
    pairs = zip(product(pythons, locales), cycle(ZONES))
    return [
        Environment(python, seed, locale, zone)
        for seed, ((python, locale), zone) in enumerate(pairs)
    ]
