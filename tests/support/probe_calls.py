"""Calls that only tests make. `engine_site.py` adds this file to the engine as `calls/probe.py`."""

import importlib
import pkgutil

import itlives
from itlives.games import editions, json_output
from itlives.games.loading import land_files
from itlives.ledger.replay import Replay


def land(session, landings):
    """Land more files on the published state, and return the state and the new log entries."""
    replay = Replay(editions.known(), resume_from=session.ledger)
    known = len(session.ledger.entries)
    for number, files in enumerate(landings):
        land_files(replay, files, f"{number:040x}")
    entries = replay.ledger.entries
    new = [entries[index] for index in range(known, len(entries))]
    return [json_output.state_json(replay.ledger), json_output.log(new)]


def missing_libraries(session):
    """Import every module of the engine, and return the names that could not be found."""
    missing = set()
    for module in pkgutil.walk_packages(itlives.__path__, "itlives."):
        try:
            importlib.import_module(module.name)
        except ModuleNotFoundError as error:
            missing.add(error.name)
    return sorted(missing)
