"""Killing a command just after each git process that writes something."""

import itertools
import shutil

SHIM = """#!/bin/sh
{git} "$@"
status=$?
case "$*" in
  *--dry-run*) ;;
  commit-tree* | push* | update-ref* | "read-tree -m"* | apply*)
    echo "$1" >> {steps}
    [ "$(wc -l < {steps})" -eq {last} ] && kill -9 $PPID ;;
esac
exit $status
"""


def kill_points(folder):
    """Yield an environment and a function for each writing step of a command in turn.

    In that environment the command is killed after the step. The function returns a list with the
    step's git command, which is empty if the command never got that far.
    """
    for last in itertools.count(1):
        shim, steps = folder / f"git-{last}", folder / f"steps-{last}"
        steps.write_text("")
        shim.write_text(SHIM.format(git=shutil.which("git"), steps=steps, last=last))
        shim.chmod(0o755)

        def killed_after(steps=steps, last=last):
            return steps.read_text().split()[last - 1 : last]

        yield {"GIT_PYTHON_GIT_EXECUTABLE": str(shim)}, killed_after
