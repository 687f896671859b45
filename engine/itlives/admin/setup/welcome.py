"""The message of `itlives init`: the steps that are left, and an invitation to send to players."""

import shlex

from itlives.admin.setup.game_files import GameSetup
from itlives.rules.words import safe_line

_INVITATION = """\
Then send this to your friends:

  Come and play "{title}". We are mad doctors: we rob graves, stitch monsters together
  and set them on each other. You need a GitHub account, and a minute a day.
  The game so far: {site}
  To join, put your login in the file's name and after "player:", and propose the file:
  {join}"""


def welcome_text(setup: GameSetup, folder: str, remote: str | None, is_fork: bool) -> str:
    """Return the message for a game in `folder`. `remote` is its origin's URL, if it has one."""
    address = setup.address
    change_folder = "" if folder == "." else f"\n     cd {folder}"
    start_round = "itlives move start-round --preset monster --commit"
    steps = [f"Start the first Round:{change_folder}\n     {start_round}"]
    if remote is None:
        steps.append(
            f"Make an empty public repository called {address} at https://github.com/new, and:\n"
            f"     git remote add origin {address.url}.git"
        )
    if is_fork:
        steps.append(
            'Enable the workflows, which a fork has turned off, and then also enable "Nday":\n'
            f"     {address.url}/actions"
        )
    steps += [
        f'Set the Source of Pages to "GitHub Actions":\n     {address.url}/settings/pages',
        f'Untick "Allow rebase merging", since a rebase plays drafts:\n     {address.url}/settings',
        "Choose the least strict approval for forks, so that a newcomer's check need not wait:\n"
        f"     {address.url}/settings/actions",
        f"Push, and look for mistakes:\n     git push -u origin {shlex.quote(setup.branch)}\n"
        "     itlives doctor",
    ]
    return "\n".join(
        [
            "\nWhat is left to do. A game with no forge needs only the first step.\n",
            *(f"{number}. {step}" for number, step in enumerate(steps, 1)),
            "",
            _INVITATION.format(
                title=safe_line(setup.title), site=address.site, join=setup.join_link
            ),
        ]
    )
