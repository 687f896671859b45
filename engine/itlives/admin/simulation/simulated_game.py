"""Writing a game that bots have played as a new repository."""

from collections.abc import Iterable
from pathlib import Path

import yaml

from itlives.admin.moves.move_writer import move_text
from itlives.admin.setup.starter import standard_config, starter_files
from itlives.bots.simulation import SHELLEY, START_TIME, TITLE, SimulatedFile
from itlives.history.creating import repository_in
from itlives.history.importing import NewCommit, write_history

_README = f"""# {TITLE}

`itlives simulate` played this game. The Shelley and all the players are bots.
"""


def write_game(folder: Path, moves: Iterable[SimulatedFile]) -> None:
    """Write the repository. It has a site, but no workflows until `itlives setup` adds them."""
    texts = {path: text for path, text in starter_files({}).items() if "github/" not in path}
    config = yaml.safe_dump(standard_config() | {"site_name": TITLE}, sort_keys=False)
    texts |= {"README.md": _README, "mkdocs.yml": config}
    files = {path: text.encode() for path, text in texts.items()}
    first = NewCommit(SHELLEY, "Set up the site", files, int(START_TIME.timestamp()))
    commits = (
        NewCommit(keys["player"], f"Send {keys['move']}", {path: move_text(keys)}, time)
        for path, keys, time in moves
    )
    with repository_in(folder) as repository:
        write_history(repository, first, commits, merged_by=SHELLEY)
