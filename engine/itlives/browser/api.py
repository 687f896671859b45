"""The way in for a page's worker: start from the published checkpoint, and answer calls."""

import json
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module

import jinja2

from itlives.browser.rendering import Links, create_environment
from itlives.browser.session import Session
from itlives.browser.unplayed_menu import list_unplayed
from itlives.browser.web_cipher import AnswerMissingError
from itlives.games import editions
from itlives.games.base.scribe import games_with_secrets
from itlives.ledger import checkpoint
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.practice_cipher import PRACTICE
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger


def start_json(
    ledger: Ledger,
    directory_urls: bool,
    drawings: Mapping[str, str],
    unpushed_freezes: Sequence[str] = (),
) -> str:
    """Return all that `Engine` needs to start. It leaves out the old part of the log."""
    start = {
        "ledger": save_ledger(ledger),
        "directory_urls": directory_urls,
        "drawings": drawings,
        "unpushed_freezes": unpushed_freezes,
        "unplayed_moves": list_unplayed(ledger),
    }
    return json.dumps(start, separators=(",", ":"))


def save_ledger(ledger: Ledger) -> checkpoint.Json:
    saved, segments = checkpoint.save(ledger)
    stored = ledger.entries.segments
    # The newest segment is kept, because the checkpoint alone may hold no entry at all.
    newest = segments[-1] if segments else stored[-1]() if stored else ()
    return {
        "checkpoint": saved,
        "segments": len(stored) + len(segments),
        "newest_segment": checkpoint.save_entries(newest),
    }


def restore_ledger(saved: checkpoint.Json) -> Ledger:
    """Undo `save_ledger`. The old segments of the log are empty, so read it from the end."""
    segments: list[Callable[[], Sequence[Entry]]] = [tuple] * saved["segments"]
    if segments:
        segments[-1] = lambda: checkpoint.restore_entries(saved["newest_segment"])
    return checkpoint.restore(saved["checkpoint"], segments, editions.known())


class Engine:
    """The engine of one open page. `root` is the path from that page to the root of the site."""

    def __init__(self, start_json: str, root: str, loader: jinja2.BaseLoader | None = None) -> None:
        start = json.loads(start_json)
        links = Links(start["directory_urls"], start["drawings"], root)
        environment = create_environment(loader=loader)
        self.session = Session(restore_ledger(start["ledger"]), environment, links)
        self.session.unpushed_freezes = start["unpushed_freezes"]
        self.session.unplayed_moves = start["unplayed_moves"]

    def call(self, name: str, arguments_json: str) -> str:
        """Run a function of `calls/`, such as `play.form`, and return its result as JSON.

        A function that meets a key or a seal may be stopped there, and run again from its start.
        """
        module, function = name.split(".")
        run = getattr(import_module(f"itlives.browser.calls.{module}"), function)
        session = self.session
        try:
            with sealing.using(PRACTICE if session.is_practice else session.web_cipher):
                result = run(session, **json.loads(arguments_json))
        except AnswerMissingError as missing:
            questions = missing.args
            is_one_opening = len(questions) == 1 and questions[0][0] in ("open", "decrypt")
            if is_one_opening and games_with_secrets(session.ledger):
                from itlives.browser.secrets.cipher_questions import with_related

                questions = (*with_related(session.ledger, questions[0]),)
            return json.dumps({"$cipher": questions})
        if module != "cipher":
            session.web_cipher.forget_seals()
        return json.dumps(result)
