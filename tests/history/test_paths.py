"""A path is treated the same in every locale and by every version of Python."""

import sys
import unicodedata

from equal.environments import C, mixed
from itlives.history.path_problems import portability_problem
from itlives.history.paths import fold_case, is_readme_or_dotfile
from support.repo import run

# Unicode 15 added these characters, so Python 3.11 does not know them.
NEW_LETTER, NEW_MARK, NEW_INVISIBLE = "\U00011f04", "\U00010efd", "\U00013439"


def test_git_is_asked_about_a_path_by_its_bytes_in_any_locale(repo):
    repo.commit({"moves/\u4e2d.yml": ""})
    script = (
        "from pathlib import Path; from itlives.history import merging, repository\n"
        "paths = ['moves/\\u4e2d.yml']\n"
        "print([*merging.blobs_at(repository.Repository(Path()), 'HEAD', paths)] == paths)"
    )
    (in_ascii,) = mixed([sys.executable], [C])
    assert run(sys.executable, "-c", script, cwd=repo.path, env=in_ascii.env).stdout == "True\n"


def test_a_clash_of_paths_is_seen_in_any_locale(repo):
    repo.commit({"moves/\xe9.yml": ""})
    repo.branch("pull", {"moves/\xc9.yml": "player: bob\nmove: propose\ntitle: t\ntext: t"})
    (in_ascii,) = mixed([sys.executable], [C])
    check = ("check", "--base", "main", "--head", "pull", "--actor", "bob")
    assert "bad-path" in repo.itlives(*check, env=in_ascii.env, expect=1).stdout


def test_a_path_is_judged_alike_whichever_characters_python_knows():
    assert is_readme_or_dotfile(f"moves/README.{NEW_LETTER}")
    assert portability_problem(f"moves/{NEW_INVISIBLE}.yml")
    assert fold_case(f"E\u0301{NEW_MARK}\u0334") == f"\xe9{NEW_MARK}\u0334"


def test_every_invisible_character_that_this_python_knows_is_unportable():
    characters = map(chr, range(sys.maxunicode + 1))
    invisible = [each for each in characters if unicodedata.category(each) in ("Cc", "Cf")]
    assert [each for each in invisible if not portability_problem(f"moves/a{each}b.yml")] == []
