"""Driving the ledger's rulebook, and the games that Changes add."""

import json
import re
import textwrap

from itlives.rules.rulebook.summary import summarize
from support.game import OPEN_2, Game
from support.manual import MANUAL


def recipe(page, heading):
    """Return the first YAML example under a heading of the manual."""
    section = (MANUAL / page).read_text().partition(f"# {heading}\n")[2]
    return re.search(r"```yaml\n(.*?)```", section, re.DOTALL)[1]


def proposing(edits, game="ledger", player="alice"):
    edits = textwrap.dedent(edits).strip("\n").removeprefix("edits:\n")
    return (
        f"player: {player}\ngame: {game}\nmove: propose\ntitle: T\ntext: Words.\nedits:\n{edits}\n"
    )


def new_game(articles, head=""):
    """Return a proposal to add the game `toy` with these articles."""
    articles = textwrap.indent(textwrap.dedent(articles).strip("\n"), "    ")
    return proposing(f"- add game: toy\n  {head}\n  articles:\n{articles}")


def attribute_chain(length):
    """Return calculated Attributes that each use the last one, deep inside their formula."""
    used = ["1", *(f"a{n}" for n in range(length - 1))]
    return [
        {"add attribute": f"a{n}", "of": "game", "equals": f"if({'not ' * 18}{it} > 0, 1, 0)"}
        for n, it in enumerate(used)
    ]


def deepest_game():
    """Return a proposal to add `toy`, whose Move `x` nests as deeply as the checker allows."""
    articles = [*attribute_chain(8), *({"add attribute": f"b{n}"} for n in range(9))]
    for n in range(8):
        effect = {"gain": {f"b{n + 1}": "a7" if n == 7 else 1}}
        for _ in range(13):
            effect = {"roll": 20, "passed": effect}
        articles.append({"add rule": f"r{n}", "on": f"change of b{n}", "effects": effect})
    articles.append({"add move": "x", "effects": [{"gain": {"b0": 1}}]})
    return new_game("\n".join(f"- {json.dumps(article)}" for article in articles))


class Nomic(Game):
    """A game of edition 2, in which alice, bob and carol have accounts and play a Round."""

    def __init__(self, found=OPEN_2):
        super().__init__(found)
        self.start()
        self.join("alice", "bob", "carol")

    def move(self, player, move, game=None, code=None, **keys):
        """Play a Move or, if `code` is given, assert that it is refused with that code."""
        text = json.dumps(
            {"player": player, "move": move, **({"game": game} if game else {}), **keys}
        )
        return self.refuse(text, code) if code else self.play(text)

    def propose(self, text):
        """Play a proposal, and return the id of its Change."""
        return next(it["change"] for it in self.play(text)["events"] if it["kind"] == "proposed")

    def enact(self, text):
        change = self.propose(text)
        self.move("mary", "apply", change=change)
        return change

    def vote(self, change, **votes):
        for login, vote in votes.items():
            self.move(login, "vote", change=change, vote=vote)

    def dawns(self, count=1):
        """Begin Ndays, and return the entry of the last."""
        return [self.play("player: mary\nmove: new-day") for _ in range(count)][-1]

    def shillings(self, login):
        return self.state["accounts"][login]["shillings"]

    def words(self, change):
        return " ".join(summarize(self.ledger.slab[change].revisions))

    def check_resumes(self):
        before = self.state
        self.resume()
        assert self.state == before
