"""A game in which every Move is held to what must be true of any Move."""

import json
import zlib
from dataclasses import replace
from functools import cache

from itlives import editions
from itlives.core.landing import Landing, MoveFile
from itlives.language.words import printable
from itlives.reading.move_file import read_move_file
from itlives.replay.replay import Replay
from itlives.site.chronicle import Chronicle
from itlives.site.render import Renderer
from itlives.views import documents, markdown, terminal
from support.game import FOUND
from support.site import menu_of

OPENING = """\
- {player: mary, move: start-round, win: gold >= 1000000}
- {player: mary, move: join}
- {player: alice, move: join}
- {player: bob, move: join}
- {player: mary, move: decree, reason: r, target: mary, grant: [wheel, puny arm]}
- {player: mary, move: decree, reason: r, target: bob, grant: wheel}
- {player: bob, move: sell, part: wheel, price: 5}
"""


@cache
def _opening():
    return [read_move_file("", text.encode()) for text in (FOUND, *OPENING.splitlines())]


class Refereed:
    """With the Shelley's dice, so a die that no Plan foresaw has no source, and raises."""

    def __init__(self):
        self._chronicle = Chronicle()
        self._replay, self._landings = Replay(editions.known(), self._chronicle.at_dusk), 0
        for file in _opening():
            self._land(file, file.drafts[0])
        assert all(entry.status == "played" for entry in self.ledger.entries)
        self._state = self._snapshot()

    @property
    def ledger(self):
        return self._replay.ledger

    @property
    def table(self):
        return self.ledger.games["it-lives"].table

    def send(self, content):
        """Each Move lands alone, so that the state can be seen between them. Gives the entries."""
        file = read_move_file("", content if isinstance(content, bytes) else content.encode())
        assert file.drafts
        return [self._settle(file, draft) for draft in file.drafts]

    def _land(self, file, draft):
        self._landings += 1
        if draft.keys.get("covers") == "all" and self.ledger.queue:  # No fuzzer finds a digest.
            draft = replace(draft, keys={**draft.keys, "covers": self.ledger.queue.covers()})
        alone = MoveFile(f"moves/{self._landings}.yml", file.sha256, [draft])
        self._replay.land(Landing(f"{self._landings:040x}", [alone]))
        return self.ledger.entries[-1]

    def _settle(self, file, draft):
        entry = self._land(file, draft)
        if entry.status == "waiting" and self.ledger.dice == "shelley":
            covers, shelley = self.ledger.queue.covers(), self.ledger.shelley
            roll = f"player: '{shelley}'\nmove: roll\ncovers: {covers}\nentropy: {'5eed' * 16}"
            file = read_move_file("", roll.encode())
            self._land(file, file.drafts[0])
            assert entry.status == "played", "A Move that waited was legal."
        before, self._state = self._state, self._snapshot()
        if entry.status != "played":
            assert self._state == before, "Only a played Move changes the state."
            assert entry.code and entry.cause and entry.line > 0
            assert not entry.dice and not entry.events
        check_telling(self.ledger, entry)
        return entry

    def _snapshot(self):
        return json.dumps(documents.state(self.ledger), ensure_ascii=False).encode()

    def draw(self, data, one_in):
        """Pages and menus are slow, so the input's checksum decides whether it gets them."""
        if zlib.crc32(data) % one_in:
            return
        contents = self._chronicle.contents(self.ledger)
        renderer = Renderer(contents, None, "main", True)
        for page in contents.pages:
            assert renderer.body(page).encode()
        assert menu_of(self, "alice").offers
        assert list(terminal.state_grids(self.ledger))


def check_telling(ledger, entry):
    (told,) = documents.log([entry])
    json.dumps(told, ensure_ascii=False).encode()
    for line in (*terminal.log_lines(ledger, [entry]), markdown.text(told["sentence"])):
        assert printable(line) == line and "\n" not in line
