"""Reads the panels of the Shelley and the Scribe without a browser."""

import html
import json
import re
import secrets

import yaml

from support.browser_engine import PageEngine
from support.rumble import SECRET

_BUTTON = re.compile(r'data-keys="([^"]*)">([^<]*)</button>')


def shelleys_panel(ledger, today="2027-01-01", queued=None):
    """Return the panel's HTML, and the YAML of the Move that each button queues, by its label."""
    engine = PageEngine(ledger, "mary")
    if queued:
        engine.session.outlook = engine.session.landed.then(queued)
    panel, moves = engine.call("shelley.duties", today=today, queued_covers=[]), {}
    for pairs, label in _BUTTON.findall(panel):
        keys = dict(json.loads(html.unescape(pairs)))
        entropy = {"entropy": secrets.token_hex(32)} if keys["move"] == "roll" else {}
        moves[html.unescape(label)] = yaml.safe_dump({"player": "mary"} | keys | entropy)
    return html.unescape(panel), moves


def scribes_reply(engine, game="rumble", secret=SECRET, typed=None, adjust=None):
    return engine.call("scribe.move", game=game, secret=secret, typed=typed or {}, adjust=adjust)


def scribes_move(ledger, login="mary", **arguments):
    """Return the YAML of the Move that the Scribe's panel offers."""
    reply = scribes_reply(PageEngine(ledger, login), **arguments)
    assert "move" in reply, reply
    return yaml.safe_dump({"player": login} | reply["move"]["keys"])
