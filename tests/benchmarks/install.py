"""The time from a workflow's first own step to a verdict, with pip and with the locked install.

Each run has a new Python with only pip in it, and empty caches, as a hosted runner has.
"""

import os
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from statistics import median

from support.pulls import move
from support.repo import Repo

RUNS = 5
CHECK = "itlives check --base main --head pull --actor alice"
SCRIPTS = {
    "pip, as in release 1.0": "pip install --quiet --requirement requirements.txt",
    "install.sh": 'sh .github/install/install.sh; PATH="$(cat "$GITHUB_PATH"):$PATH"',
}


def seconds_to_a_verdict(game, script):
    with tempfile.TemporaryDirectory() as folder:
        venv.create(f"{folder}/python", with_pip=True)
        env = {"RUNNER_TEMP": folder, "GITHUB_PATH": f"{folder}/path", "XDG_CACHE_HOME": folder}
        env["PATH"] = f"{folder}/python/bin{os.pathsep}{os.defpath}"
        env = {**os.environ, **env, "PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}
        start = time.perf_counter()
        command = ["sh", "-ec", f"{script}; {CHECK}"]
        subprocess.run(command, cwd=game.path, env=env, check=True, capture_output=True)
        return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Repo.founded(Path(folder, "castle"))
        game.branch("pull", {"moves/a.yml": move("alice", "join")})
        times = {name: [] for name in SCRIPTS}
        for _ in range(RUNS):
            for name, script in SCRIPTS.items():
                times[name].append(seconds_to_a_verdict(game, script))
    for name, runs in times.items():
        print(f"{name}: median {median(runs):.1f} s, from {min(runs):.1f} to {max(runs):.1f}")
    old, new = map(median, times.values())
    print(f"The ratio is {new / old:.2f}, and the bar is 0.33.")
    return 0 if new / old <= 1 / 3 else 1


if __name__ == "__main__":
    sys.exit(main())
