"""A Python, a hash seed, a locale and a time zone, and the proof that each took effect."""

import json
from itertools import cycle, product
from typing import NamedTuple

from support.repo import run


class Locale(NamedTuple):
    name: str
    encoding: str
    """As Python calls it."""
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
    "felt": [name, sys.getfilesystemencoding(), *time.strftime("%B %z", moment).split()],
    "python": f"Python {platform.python_version()} (Unicode {unicodedata.unidata_version})",
    "hash": hash("It lives!") % 0x10000,
}))
"""


class Surroundings(NamedTuple):
    python: object
    seed: int
    locale: Locale
    zone: str

    @property
    def env(self):
        own = {"PYTHONHASHSEED": str(self.seed), "LC_ALL": self.locale.name, "TZ": self.zone}
        # Or Python would put UTF-8 in the place of the locale's encoding.
        plain = {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
        return own | plain | {"LOCPATH": self.locale.folder}

    def confirmed(self):
        """In words. A locale or a zone that is missing would otherwise pass for C or UTC."""
        probe = json.loads(run(self.python, "-c", _PROBE, env=self.env).stdout)
        assert probe["felt"] == [*self.locale[:3], ZONES[self.zone]], probe["felt"]
        seed = f"hash seed {self.seed} (a sample hashes to {probe['hash']:04x})"
        return f"{probe['python']}, {seed}, {self.locale.name}, {self.zone}"


def generate(locales, folder):
    """With glibc's `localedef`, into a folder, so that nothing is installed."""
    folder.mkdir()
    for locale in locales:
        if locale not in (C, UTF8):
            source, charmap = locale.name.split(".")
            run("localedef", "-i", source, "-f", charmap, folder / locale.name)
    return [each if each in (C, UTF8) else each._replace(folder=str(folder)) for each in locales]


def mixed(pythons, locales):
    """Every Python in every locale. Each pair has its own hash seed, and the zones take turns."""
    pairs = zip(product(pythons, locales), cycle(ZONES))
    return [
        Surroundings(python, seed, locale, zone)
        for seed, ((python, locale), zone) in enumerate(pairs)
    ]
