"""Calls the engine as a page does, but in this process."""

import json

from itlives.browser import offers
from itlives.browser.api import Engine, start_json
from itlives.browser.filling import fill_in
from itlives.browser.forms import build_form
from itlives.ledger.crypto.cipher import Cipher
from itlives.preview.outlook import Outlook
from itlives.site.assets import drawing_addresses


class PageEngine:
    """The engine of a page that was built from `ledger` as it is now."""

    def __init__(self, ledger, login=None):
        self._engine = Engine(start_json(ledger, True, drawing_addresses()), "../../")
        self.session = self._engine.session
        self.session.login = login or ""
        self.repeats = 0

    def call(self, name, /, **arguments):
        """Make a call, and answer its questions as `scripts/engine/cipher.js` does."""
        while (result := self._engine.call(name, json.dumps(arguments))).startswith('{"$cipher":'):
            self.repeats += 1
            for question in json.loads(result)["$cipher"]:
                self.call("cipher.learn", question=question, answer=cipher_answer(*question))
        return json.loads(result)


def cipher_answer(name, first, *others):
    if name in ("publicKey", "isUsable"):
        return Cipher().public_key(first) if name == "publicKey" else Cipher().is_usable(first)
    if name in ("encrypt", "decrypt"):
        others = (others[0], bytes.fromhex(others[1]), others[2])
    result = getattr(Cipher(), name)(bytes.fromhex(first), *others)
    return result and result.hex()


def forms_of(ledger, login):
    """Return every form on a player's menu, as it first opens, by the Move's name."""
    outlook, forms = Outlook.of(ledger), {}
    listed = (offers.offers_in(outlook, login, game) for game in (*ledger.games, None))
    for unjudged in (offer for each in listed for offer in each.values()):
        offer, joining = offers.judge(outlook, login, unjudged)
        before = joining.outlook if joining else outlook
        filled = fill_in(before, login, offer, {})
        forms.setdefault(offer.move_type.name, build_form(before.ledger, login, offer, filled))
    return forms
