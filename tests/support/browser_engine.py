"""Calls the engine as a page does, but in this process."""

import json

from itlives.browser.api import Engine, start_json
from itlives.site.assets import drawing_addresses


class PageEngine:
    """The engine of a page that was built from `ledger` as it is now."""

    def __init__(self, ledger, login=None):
        self._engine = Engine(start_json(ledger, True, drawing_addresses()), "../../")
        self.session = self._engine.session
        self.session.login = login or ""

    def call(self, name, /, **arguments):
        return json.loads(self._engine.call(name, json.dumps(arguments)))
