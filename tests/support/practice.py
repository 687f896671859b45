"""Driving the practice page, through the calls that it makes."""

import html
import json
import re

from itlives.browser.practice import view
from itlives.games import json_output
from itlives.games.base.bots import bots_of
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.practice_cipher import PRACTICE
from support.browser_engine import PageEngine


class Visitor:
    """Someone who has opened the practice page of a site that was built from `real`."""

    def __init__(self, real, saved=(), **arguments):
        self.engine = PageEngine(real.ledger)
        self.do("open_page", saved=list(saved), seed=1, **arguments)

    def do(self, name, problem="", **arguments):
        self.reply = self.engine.call(f"practice.{name}", **arguments)
        assert problem in self.reply["problem"]
        assert problem or not self.reply["problem"] or name == "open_page"
        return self

    def play(self, move, problem="", **keys):
        keys = {"player": self.reply["login"], "game": self.reply["game"], "move": move, **keys}
        return self.do("play", problem, text=json.dumps(keys))

    def play_like_a_bot(self, strategy=None, **candidate):
        """Make a strategy's Move, or the candidate with any seal. Return False if none is legal."""
        practice = self.practice
        strategies = bots_of(practice.game).strategies
        tactic = strategies[strategy].candidates if strategy else lambda _: [candidate]
        with sealing.using(PRACTICE):
            move = practice.seat(practice.login).decide(tactic)
        return bool(move and self.do("play", text=json.dumps(move.keys)))

    def follow_the_guide(self):
        step = view.next_step(self.practice)
        assert step.title in self.text("advice")
        return self.play(**step.candidate) if step.candidate else self.do("next_nday")

    def text(self, part):
        return " ".join(html.unescape(re.sub("<[^>]*>", "", self.reply["html"][part])).split())

    @property
    def practice(self):
        return self.engine.session.practice_page.practice

    @property
    def state(self):
        return json_output.state(self.engine.session.ledger)
