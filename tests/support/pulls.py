"""Helpers for pull requests: writing Moves, and reading a comment as GitHub shows it."""

import re
from html import unescape

import cmarkgfm
from cmarkgfm.cmark import Options

from support.game import FOUND
from support.repo import Repo

START = "player: mary\nmove: start-round\nwin: gold >= 1000"

# A player's text that tries a mention, a reference, links, an emoji, HTML, a table cell, maths
# and a runner's command.
LOUD = "@bob #1 www.x.io http://x.io :tada: <b>[a](x)|$x$ ##[error]"


def move(player, *bodies):
    """Return a Move file with one Move for each body: a Move's name, and any further lines."""
    return "\n---\n".join(f"player: {player}\nmove: {body}" for body in bodies) + "\n"


LOOT = {"moves/a.yml": move("alice", "loot")}


def game_of_one(path, login):
    """Return a game with the Shelley's dice and a running Round, which one player has joined."""
    repo = Repo.empty(path)
    repo.commit({"moves/0.yml": FOUND, "moves/1.yml": START, "moves/2.yml": move(login, "join")})
    return repo


def render_comment(comment):
    """Return the HTML tags and the text of a comment, according to GitHub's own parser."""
    html = cmarkgfm.github_flavored_markdown_to_html(comment, Options.CMARK_OPT_UNSAFE)
    return set(re.findall(r"<(\w+)", html)), unescape(re.sub("<[^>]*>", "", html))


def assert_inert(comment):
    """Assert that the comment shows `LOUD` as plain text, and that none of it became markup."""
    tags, text = render_comment(comment)
    allowed = {"h3", "h4", "p", "ul", "li", "strong", "details", "summary"}
    assert tags <= allowed | {"table", "thead", "tbody", "tr", "th", "td"}
    assert not re.search(r"@\w|#\d|:\w+:", text)
    assert LOUD.removesuffix(" ##[error]") in text.replace("\u200b", "")
