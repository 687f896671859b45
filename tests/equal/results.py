"""What a game gives in some surroundings, and where two such results part."""

import os
import shutil
import subprocess
from itertools import zip_longest


def results(repo, surroundings):
    """The bytes of `state --json`, of `log --json` and of each file of the site."""

    def itlives(*arguments):
        command = [surroundings.python, "-m", "itlives", "-C", repo.path, *arguments]
        env = os.environ | surroundings.env
        done = subprocess.run(command, env=env, capture_output=True, timeout=900)
        assert done.returncode == 0, f"{surroundings}: {done.stderr.decode(errors='replace')}"
        return done.stdout

    found = {f"{command} --json": itlives(command, "--json") for command in ("state", "log")}
    site = repo.path / "site"
    shutil.rmtree(site, ignore_errors=True)
    itlives("build")
    files = (path for path in site.rglob("*") if path.is_file())
    return found | {str(path.relative_to(repo.path)): path.read_bytes() for path in files}


def differing(ours, theirs):
    for name in sorted(ours.keys() | theirs.keys()):
        if name not in ours or name not in theirs:
            yield f"{name!a}, which only one has"
        elif ours[name] != theirs[name]:
            pairs = enumerate(zip_longest(ours[name], theirs[name]))
            at = next(at for at, (one, other) in pairs if one != other)
            here, there = (each[name][max(0, at - 30) : at + 30] for each in (ours, theirs))
            yield f"{name!a}, at byte {at:,}: {here} against {there}"
