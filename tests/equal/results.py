"""Collecting a game's output in one environment, and comparing two such outputs."""

import json
import os
import shutil
import subprocess
from itertools import zip_longest

from equal import replaying
from support.repo import run


def results(repo, environment):
    """Return the bytes of `state --json`, `log --json` and each file of the site, by name."""

    def itlives(*arguments):
        command = [environment.python, "-m", "itlives", "-C", repo.path, *arguments]
        env = os.environ | environment.env
        process = subprocess.run(command, env=env, capture_output=True, timeout=900)
        assert process.returncode == 0, f"{environment}: {process.stderr.decode(errors='replace')}"
        return process.stdout

    # With the cache, this environment would only read what the one before it had replayed.
    shutil.rmtree(repo.path / ".git/itlives-cache", ignore_errors=True)
    outputs = {f"{command} --json": itlives(command, "--json") for command in ("state", "log")}
    site = repo.path / "site"
    shutil.rmtree(site, ignore_errors=True)
    itlives("build")
    files = (path for path in site.rglob("*") if path.is_file())
    return outputs | {str(path.relative_to(repo.path)): path.read_bytes() for path in files}


def replayed_by(command, games, folder, env=None):
    """Run a command that runs `replaying.py` in `folder`, and return each game's outputs."""
    folder.mkdir(exist_ok=True)
    shutil.copy(replaying.__file__, folder)
    (folder / "games.json").write_text(json.dumps(games))
    run(*command, cwd=folder, env=env)
    outputs = json.loads((folder / "outputs.json").read_text())
    return {game: {name: it.encode() for name, it in its.items()} for game, its in outputs.items()}


def differing(ours, theirs):
    """Yield a description of the first difference in each output."""
    for name in sorted(ours.keys() | theirs.keys()):
        if name not in ours or name not in theirs:
            yield f"{name!a}, which only one has"
        elif ours[name] != theirs[name]:
            pairs = enumerate(zip_longest(ours[name], theirs[name]))
            at = next(at for at, (one, other) in pairs if one != other)
            here, there = (outputs[name][max(0, at - 30) : at + 30] for outputs in (ours, theirs))
            yield f"{name!a}, at byte {at:,}: {here} against {there}"
