"""What `init` and `setup` write, and what `doctor` finds."""

import re
import shutil
import tomllib
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml
from packaging.requirements import Requirement

from itlives.admin.moves.issue_text import read_body
from itlives.admin.settings import read_links
from itlives.admin.setup.game_files import LOCK, WORKFLOWS, GameSetup
from itlives.admin.setup.relinking import relink_readme
from itlives.history.forge_address import ForgeAddress
from itlives.history.repository import Repository
from support.pulls import move
from support.repo import PROJECT, Repo, itlives
from support.rumble_repo import match_files

CHECK = f"{WORKFLOWS}check.yml"


def doctor_codes(repo, *options, expect=0, env=None):
    report = repo.json("doctor", *options, expect=expect, env=env)
    findings = report["findings"]
    assert (
        any(finding["level"] == "error" for finding in findings) == bool(expect) != report["passed"]
    )
    return [finding["code"] for finding in findings]


@pytest.fixture
def founded(tmp_path):
    return Repo.founded(tmp_path / "castle")


def test_init_prints_the_steps_and_an_invitation_whose_link_gives_a_good_move(tmp_path):
    result = itlives("init", tmp_path / "x", "--shelley", "mary", "--github", "Club/castle")
    repo = Repo(tmp_path / "x")
    assert "git remote add origin https://github.com/Club/castle.git" in result.stdout
    assert "https://club.github.io/castle/" in result.stdout
    (link,) = re.findall(r"https://\S+/issues/new\S+", result.stdout)
    readme = (repo.path / "README.md").read_text()
    assert f"({link})" in readme and "(https://club.github.io/castle/rulebook/)" in readme

    (body,) = parse_qs(urlsplit(link).query)["body"]
    repo.branch("pull", {"moves/a.yml": read_body(body.replace("player: ", "player: amy")).content})
    assert "amy joined" in repo.itlives("land", "pull", "--actor", "amy").stdout


def test_init_follows_an_empty_clones_branch_and_remote(tmp_path):
    repo = Repo.empty(tmp_path)
    repo.git("switch", "-qc", "trunk")
    repo.git("remote", "add", "origin", "git@github.com:club/keep.git")
    stdout = repo.itlives("init", ".", "--shelley", "mary").stdout
    assert "github.com/club/keep/issues/new" in stdout and "remote add" not in stdout
    assert yaml.safe_load(repo.git("show", f"HEAD:{CHECK}"))[True]["pull_request"]["branches"] == [
        "trunk"
    ]
    assert doctor_codes(repo, "--offline") == []


def test_no_file_of_a_new_game_has_a_local_path_or_an_unfilled_name(founded):
    for path in founded.git("ls-files").split():
        text = (founded.path / path).read_text(errors="replace")
        assert str(PROJECT) not in text and str(founded.path) not in text
        assert path.endswith(".whl") or not re.search(r"\$[a-z]", text)


def test_this_repository_runs_the_same_workflows_and_its_tests():
    files = GameSetup("", "main", ForgeAddress.on_github("a/b"), contributions=True).files()
    for path in (path for path in files if path.startswith(".github/") or path == LOCK):
        assert (PROJECT / path).read_bytes() == files[path], 'Run "itlives setup --contributions".'
    assert "- run: .ci/run\n" in (PROJECT / WORKFLOWS / "tests.yml").read_text()


@pytest.mark.sweep
def test_a_fork_becomes_a_new_game_once(tmp_path):
    fork = Repo.empty(tmp_path / "fork")
    for name in (".github", "moves", "ledger", "engine"):
        shutil.copytree(PROJECT / name, fork.path / name)
    for name in ("README.md", "mkdocs.yml", ".gitignore", ".gitattributes", "requirements.txt"):
        shutil.copy(PROJECT / name, fork.path)
    fork.commit()
    fork.write({"README.md": "My unsaved notes."})
    assert "README.md" in fork.itlives("init", ".", "--shelley", "bob", expect=2).stderr
    assert fork.git("status", "--porcelain") == "M README.md"
    fork.git("checkout", "README.md")

    assert "/actions" in fork.itlives("init", ".", "--shelley", "bob", "--title", "Bob's").stdout
    ledger = fork.ledger()
    assert (ledger.shelley, ledger.dice, len(ledger.entries), ledger.notices) == (
        "bob",
        "shelley",
        1,
        [],
    )
    assert len(fork.git("ls-files", "moves").split()) == 1
    assert "--contributions" not in (fork.path / CHECK).read_text()
    assert not (fork.path / WORKFLOWS / "tests.yml").exists()
    assert (doctor_codes(fork, "--offline"), fork.git("status", "--porcelain")) == ([], "")
    fork.mkdocs("build", "--strict")
    assert "not empty" in fork.itlives("init", ".", "--shelley", "eve", expect=2).stderr


def test_init_never_replaces_a_real_game(founded):
    assert "not empty" in founded.itlives("init", ".", "--shelley", "eve", expect=2).stderr
    assert founded.ledger().shelley == "mary"


@pytest.mark.sweep
def test_setup_completes_a_game_made_by_hand_and_keeps_its_own_files(game_repo):
    game_repo.commit(
        {".gitattributes": "*.png binary\n", "engine/itlives-0.0.1-py3-none-any.whl": ""}
    )
    assert doctor_codes(game_repo, expect=1) == ["line-ends", "no-workflow", "no-remote"]
    game_repo.itlives("setup")
    assert doctor_codes(game_repo, "--offline") == []
    assert (game_repo.path / "README.md").read_text() == "A game.\n"
    assert (game_repo.path / ".gitattributes").read_text().startswith("*.png binary\n")
    assert len(list(game_repo.path.glob("engine/*.whl"))) == 1
    tip = game_repo.git("rev-parse", "HEAD")
    assert (
        "up to date" in game_repo.itlives("setup").stdout
        and game_repo.git("rev-parse", "HEAD") == tip
    )


def test_setup_follows_a_renamed_branch_and_keeps_contributions_until_told(founded):
    founded.itlives("setup", "--contributions")
    before = "[Join](https://github.com/a/b/new/main?filename=moves%2Fx.yml), as 1.0 wrote it.\n"
    founded.commit({"README.md": before})
    founded.git("branch", "-m", "trunk")
    founded.itlives("setup")
    after = (founded.path / "README.md").read_text()
    assert after == before.replace("/new/main?", "/new/trunk?") != before
    assert "--contributions" in (founded.path / CHECK).read_text()
    founded.itlives("setup", "--no-contributions")
    assert "--contributions" not in (founded.path / CHECK).read_text()


def test_setup_on_a_side_branch_leaves_the_game_where_it_is(founded):
    founded.git("switch", "-qc", "upgrade")
    assert "git switch main" in founded.itlives("setup", expect=2).stderr
    assert doctor_codes(founded, "--offline") == []


def commit_edit(repo, path, old, new):
    text = (repo.path / path).read_text()
    assert old in text
    repo.commit({path: text.replace(old, new)})


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("code", "expect", "mistake"),
    [
        ("line-ends", 1, lambda repo: repo.commit({".gitattributes": None})),
        (
            "shallow-workflow",
            1,
            lambda repo: commit_edit(repo, CHECK, "fetch-depth: 0", "lfs: false"),
        ),
        ("bad-workflow", 1, lambda repo: repo.commit({CHECK: "jobs: ["})),
        ("no-workflow", 0, lambda repo: repo.commit({CHECK: None})),
        ("wrong-branch", 1, lambda repo: repo.git("branch", "-m", "trunk")),
        ("no-engine", 1, lambda repo: repo.commit({"requirements.txt": "itlives==0.1.0"})),
        ("no-engine", 1, lambda repo: repo.commit({repo.git("ls-files", "engine"): None})),
        ("other-engine", 0, lambda repo: repo.commit({repo.git("ls-files", "engine"): "old"})),
    ],
)
def test_doctor_finds_what_setup_fixes(founded, code, expect, mistake):
    mistake(founded)
    assert set(doctor_codes(founded, "--offline", expect=expect)) == {code}
    founded.itlives("setup")
    assert doctor_codes(founded, "--offline") == []


def test_doctor_finds_what_stalls_a_game(founded):
    commit_edit(founded, "mkdocs.yml", "  - itlives\n", "")
    founded.commit(
        {"moves/1.yml": move("mary", "decree\nreason: x\ndate: 2207-01-01", "pause", "new-day")}
    )
    founded.write({"moves/2.yml": "", "site/index.html": ""})
    founded.git("add", "--force", "site")
    founded.git("commit", "-qm", "Site")
    assert doctor_codes(founded, "--offline", expect=1) == [
        *("future-date", "no-plugin", "uncommitted", "waiting", "paused", "site-committed")
    ]
    assert founded.itlives("doctor", expect=1).stdout.endswith("settings, and found 2 errors.\n")


@pytest.mark.sweep
def test_doctor_looks_at_the_remote(founded, tmp_path):
    founded.git("remote", "add", "origin", tmp_path / "hub")
    assert doctor_codes(founded, expect=1) == ["unreachable"]
    bare_remote = Repo.empty(tmp_path / "hub", "--bare")
    assert doctor_codes(founded) == ["unpushed"]
    founded.git("push", "-qu", "origin", "main")
    assert (doctor_codes(founded), doctor_codes(bare_remote)) == ([], ["force-push"])
    bare_remote.itlives("day")
    founded.git("config", "--unset", "pull.rebase")
    founded.git("config", "--unset", "branch.main.rebase")
    assert doctor_codes(founded) == ["unsafe-pull", "behind"]
    founded.commit()
    bare_remote.git("symbolic-ref", "HEAD", "refs/heads/master")
    assert doctor_codes(founded, expect=1) == ["default-branch", "diverged", "unsafe-pull"]


@pytest.mark.sweep
def test_doctor_looks_at_github(github):
    repo, env = github.shelleys_clone, github.env({})
    github.rules = ["deletion", "creation", "non_fast_forward"]
    assert doctor_codes(repo, env=env) == []
    del github.accounts["mary"]
    github.settings["allow_rebase_merge"], github.pages["build_type"] = True, "legacy"
    github.rules, github.workflows = (
        ["pull_request"],
        [{"name": "Nday", "state": "disabled_inactivity"}],
    )
    assert doctor_codes(repo, env=env, expect=1) == [
        *("no-such-shelley", "workflow-disabled", "blocking-rule", "pages-off"),
        *("rebase-allowed", "force-push"),
    ]
    assert doctor_codes(repo, env=env | {"GITHUB_TOKEN": "stale"}) == ["github-unread"]


@pytest.mark.sweep
def test_doctor_passes_nothing_on_github_that_it_could_not_see(github):
    repo, env = github.shelleys_clone, github.env({})
    repo.commit(match_files("alice", "bob", automatic="yes"))
    repo.itlives("roll")
    github.rules = ["non_fast_forward"]
    del github.settings["allow_rebase_merge"]
    github.protection, github.secrets = {}, None  # Only the owner's token may read these.
    (finding,) = repo.json("doctor", env=env)["findings"]
    assert "the merge settings, the branch's protection or the secrets" in finding["text"]

    github.settings |= {"allow_rebase_merge": False, "has_issues": False, "full_name": "club/keep"}
    github.rules, github.secrets = ["required_linear_history", "required_deployments"], ["OTHER"]
    github.protection = {"required_pull_request_reviews": {"url": ""}, "restrictions": None}
    github.protection |= {"allow_force_pushes": {"enabled": False}}
    assert doctor_codes(repo, env=env, expect=1) == [
        *("moved", "issues-off", *["blocking-rule"] * 3, "no-scribe-secret")
    ]


@pytest.mark.sweep
def test_after_a_transfer_doctor_finds_the_dead_links_and_setup_corrects_them(founded):
    founded.git("remote", "add", "origin", "git@github.com:club/keep.git")
    assert doctor_codes(founded, "--offline") == ["other-repository", "dead-links"]
    founded.itlives("setup", "--repo-url", "https://github.com/club/keep")
    assert doctor_codes(founded, "--offline") == []
    readme = (founded.path / "README.md").read_text()
    assert "mary" not in readme and "(https://club.github.io/keep/play/)" in readme

    site, url = "https://example.org/game", "https://git.example.org:3000/club/keep"
    founded.itlives("setup", "--repo-url", url, "--forge", "gitea", "--site-url", site)
    assert read_links(Repository(founded.path)) == (ForgeAddress.from_url(url, "gitea"), site)
    assert "github" not in (founded.path / "README.md").read_text()


def test_the_readme_of_release_1_has_players_join_by_issue_once_it_leaves_github():
    link = "https://github.com/mary/castle/new/main?filename=moves%2FYOUR-LOGIN-joins.yml&value=x"
    readme = (
        f"You need a GitHub account.\n\n1. **[Open a new Move file]({link}).** GitHub may fork.\n"
        "2. Put your login in.\n3. Create the pull request.\n\nHer own words.\n"
    )
    stays = GameSetup("Castle", "main", ForgeAddress.on_github("mary/castle"))
    assert relink_readme(readme, stays) == readme
    moves = GameSetup("Castle", "main", ForgeAddress.from_url("https://example.org/a/b", "gitea"))
    assert relink_readme(readme, moves) == (
        f"You need an account on this website.\n\n1. **[Open a new issue]({moves.join_link}).**\n"
        "2. Type your login after `player:`, and create the issue.\n\nHer own words.\n"
    )


def test_a_game_on_gitea_gets_its_links_and_no_workflows(tmp_path):
    url = "http://127.0.0.1:3000/git/mary/castle"
    words = ("init", tmp_path, "--shelley", "mary", "--repo-url", f"{url}.git")
    assert "Add --forge" in itlives(*words, expect=2).stderr
    assert "sync --watch" in itlives(*words, "--forge", "gitea").stdout
    address = read_links(Repository(tmp_path)).address
    assert (address.server, address.name) == ("http://127.0.0.1:3000/git", "mary/castle")
    assert f"({url}/issues/new?" in (tmp_path / "README.md").read_text()
    assert not (tmp_path / ".github").exists()
    assert doctor_codes(Repo(tmp_path), "--offline") == []


def test_every_library_is_locked_by_version_and_hash_and_none_by_address():
    lock = (PROJECT / LOCK).read_text() + (PROJECT / ".github/install/uv.txt").read_text()
    pins = re.findall(r"^(\S+)==(\S+) .*\n +--hash=sha256:", lock, re.MULTILINE)
    assert len(pins) == len(re.findall(r"^\w", lock, re.MULTILINE)) and "://" not in lock
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())
    for line in [*project["project"]["dependencies"], *project["build-system"]["requires"]]:
        needed = Requirement(line)
        assert dict(pins)[needed.name.lower()] in needed.specifier, 'Run "make lock".'


@pytest.mark.sweep
def test_doctor_notices_that_the_shelleys_account_has_another_number(github):
    github.shelleys_clone.commit({"moves/b.yml": move("mary", "bind\ntarget: mary\nid: 77")})
    assert "other-account" in doctor_codes(github.shelleys_clone, env=github.env({}))
