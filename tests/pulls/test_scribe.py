"""Rumble from a terminal and in the workflows: sealing, the Scribe's commands and their secret."""

import re
import stat

import pytest
import yaml

from support.game import FOUND
from support.keys import Key, registering
from support.repo import Repo, run
from support.rumble import SECRET, text
from support.workflows import days_pass

DAY = "player: mary\nmove: new-day\n"
AT_ORIGIN = ("--config", "itlives.home=origin")


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return tmp_path / "config"


def opening(*logins, **keys):
    files = {"moves/r0.yml": text("mary", "open-match", **keys)}
    return files | {f"moves/r1-{each}.yml": text(each, "enter", fee=300) for each in logins}


def in_round_1(path, *logins, **keys):
    repo = Repo.empty(path)
    repo.commit({"moves/found.yml": FOUND} | opening(*logins, **keys))
    repo.itlives("scribe", "open", "--commit")
    return repo


@pytest.fixture
def ring(tmp_path):
    return in_round_1(tmp_path / "game", "alice", "bob")


def order(repo, login, *words, **options):
    return repo.itlives("move", "allocate", f"player={login}", *words, "--commit", **options)


def match(repo):
    return repo.json("state")["rumble"]["matches"][-1]


def energy(repo):
    return {login: each["energy"] for login, each in match(repo)["contestants"].items()}


def test_a_whole_match_with_a_scribe_who_fights(tmp_path, config):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/found.yml": FOUND} | opening("alice", "bob", "mary"))
    repo.itlives("move", "adopt-power", "power=chain lightning", "player=bob", "--commit")
    repo.itlives("move", "create-power", "name=Hex", "text=A curse.", "player=bob", "--commit")
    repo.itlives("scribe", "open", "--commit")
    repo.itlives("roll")
    repo.itlives("move", "bid", "bid=Chain Lightning:10,s2:0", "player=alice", "--commit")
    repo.itlives("move", "bid", "bid=none", "player=bob", "--commit")
    for step in ("freeze", "reveal"):
        repo.itlives("scribe", step, "--commit")

    order(repo, "alice", "use=s1:2", "use=hex at bob:0", "attack=bob:80")
    order(repo, "bob", "defense=1")
    order(repo, "bob", "attack={alice: 30, @Mary: 20}", "--defense", "50")
    assert repo.json("scribe", "read")["sent"]["bob"] == {
        "orders": {"defense": 50, "attack alice": 30, "attack mary": 20},
        "void": [],
    }
    assert "alice: attack bob: 80; use Chain Lightning: 2" in repo.itlives("scribe", "read").stdout
    repo.itlives("scribe", "freeze", "defense=50", "attack=alice:50", "--commit")
    withheld(repo, 'alice spent 0 on "Hex" at bob, which is in prose')
    assert "bob has 40 Energy" in repo.itlives("scribe", "reveal", "adjust=[]", "--dry-run").stdout
    curse = "adjust=[{power: Hex, target: bob, energy: -40, reason: The curse.}]"
    repo.itlives("scribe", "reveal", curse, "--commit")
    assert energy(repo) == {"alice": 0, "bob": 0, "mary": 100}
    assert "lost 100 Energy in all" in repo.json("log")[-1]["sentence"]
    assert repo.json("state")["accounts"]["mary"]["shillings"] == 1600

    (file,) = config.glob("itlives/*")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert file.read_text().strip() not in repo.git("log", "-p")


def test_nothing_public_tells_what_was_ordered(ring):
    seen, seals = [], set()
    for words in (["defense=0"], ["defense=37", "attack=bob:63"]):
        ring.git("switch", "-qC", "orders", "main")
        order(ring, "alice", *words)
        (path,) = ring.git("diff", "--name-only", "main").split()
        keys = yaml.safe_load((ring.path / path).read_text())
        seals.add(keys.pop("sealed"))
        check = ("check", "--base", "main", "--head", "orders", "--actor", "alice")
        comment = ring.itlives(*check, "--format", "markdown").stdout
        for varying in (path, ring.git("rev-parse", "HEAD")[:7]):
            comment = comment.replace(varying, "")
        told = (
            ring.itlives("log").stdout,
            ring.json("state"),
            ring.git("log", "-1", "--format=%B"),
        )
        seen.append((keys, (ring.path / path).stat().st_size, comment, told))
    assert seen[0] == seen[1] and len(seals) == 2


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        ([], "attack=bob:10"),
        (["defense=60", "attack=bob:41"], "comes to 101, and the most is 100"),
        (["attack=alice:5"], 'Did you mean "attack bob"'),
        (["attack=bob"], "a colon and a number. Write them as in defense=10 and attack=bob:10"),
        (["attack=bob=5"], '"bob=5" needs a name, a colon and a number'),
        (["defence=5"], 'Did you mean "defense"'),
        (["defense=-5"], "whole number"),
        (["attack=bob:1,bob:2"], "twice"),
    ],
)
def test_bad_orders_are_not_sealed(ring, words, hint):
    tip = ring.git("rev-parse", "HEAD")
    assert hint in order(ring, "alice", *words, expect=1).stdout
    assert ring.git("rev-parse", "HEAD") == tip and not ring.git("status", "--porcelain")


def test_a_power_that_needs_a_target_says_so(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    form = {
        "spend": 1,
        "target": "opponent",
        "clauses": {"on": "use", "effects": {"hit": {"target": 2}}},
    }
    power = text("alice", "create-power", name="Jab", text="A jab.", form=form)
    repo.commit({"moves/found.yml": FOUND, "moves/r2.yml": power} | opening("alice", "bob"))
    assert "itlives scribe open" in repo.itlives("scribe", "freeze", expect=1).stdout
    repo.itlives("scribe", "open", "--commit"), repo.itlives("roll")
    for login, bid in (("alice", "s1:0"), ("bob", "none")):
        repo.itlives("move", "bid", f"bid={bid}", f"player={login}", "--commit")
    repo.itlives("scribe", "freeze", "--commit"), repo.itlives("scribe", "reveal", "--commit")
    assert (
        'needs a target, as in "use s1 at bob"' in order(repo, "alice", "use=jab", expect=1).stdout
    )


def test_asked_for_orders_it_asks_again_until_they_fit(ring):
    answers = "allocate\n70\n31\n30\n"
    done = ring.itlives("move", "player=alice", "--commit", input=answers)
    assert "Rumble: Allocate Energy" in done.stderr and "comes to 101" in done.stderr
    assert ring.json("scribe", "read")["sent"]["alice"]["orders"] == {
        "defense": 70,
        "attack bob": 30,
    }


def withheld(repo, hint):
    for how in ([], ["--commit"], ["--dry-run"]):
        done = repo.itlives("scribe", "reveal", *how, expect=1)
        assert hint in done.stdout and "private-key" not in done.stdout + done.stderr


def cloned(source, path, *options):
    run("git", "clone", "-q", *options, source.path, path)
    return Repo(path)


def test_the_key_is_not_written_until_the_freeze_is_in_the_game(tmp_path):
    game = in_round_1(tmp_path / "game", "alice", "bob", scribe="carol")
    game.commit({"mkdocs.yml": f"repo_url: {game.path}"})
    order(game, "alice", "attack=bob:10"), order(game, "bob", "defense=3")
    fork = cloned(game, tmp_path / "fork.git", "--bare")
    carol = cloned(fork, tmp_path / "carol")

    carol.itlives("scribe", "freeze")
    withheld(carol, 'No "freeze" has played')
    carol.commit()
    game.commit({"README.md": "The game moves on."})
    carol.git("pull", "-q", "--rebase", game.path, "main")
    carol.git("push", "-q")
    withheld(carol, "no further than a fork")
    carol.git("remote", "add", "upstream", game.path)
    withheld(carol, "not yet on upstream/main")

    game.git("fetch", "-q", fork.path, "main:carols")
    game.itlives("land", "carols")
    advice = carol.itlives("scribe", "reveal", expect=1).stdout
    carol.git(*re.search('"git (switch .*?)"', advice)[1].split())
    carol.itlives("scribe", "reveal", "--commit")
    assert energy(carol) == {"alice": 100, "bob": 93}


def test_the_shelleys_own_freeze_must_be_pushed_whatever_her_remote_is_called(ring, tmp_path):
    order(ring, "alice", "defense=1"), order(ring, "bob", "defense=1")
    mary = cloned(cloned(ring, tmp_path / "hub", "--bare"), tmp_path / "mary", "--origin", "hub")
    mary.git("remote", "set-head", "hub", "--delete")
    mary.git("remote", "add", "backup", cloned(ring, tmp_path / "backup", "--bare").path)
    mary.git("switch", "-qc", "aside")
    mary.itlives("scribe", "freeze", "--commit")
    mary.git("push", "-q", "hub", "aside"), mary.git("push", "-qu", "backup", "HEAD:main")
    withheld(mary, "git config itlives.home NAME")
    mary.git("config", "itlives.home", "hbu")
    withheld(mary, "you have backup and hub")
    mary.git("config", "itlives.home", "hub")
    withheld(mary, "Push it")
    mary.git("push", "-q", "hub", "HEAD:main")
    mary.itlives("scribe", "reveal", "--commit")


@pytest.fixture
def clone(ring, tmp_path):
    """Mary's, of a bare repository in which all orders are in."""
    order(ring, "alice", "defense=1"), order(ring, "bob", "defense=1")
    return cloned(cloned(ring, tmp_path / "hub", "--bare"), tmp_path / "mary", *AT_ORIGIN)


def test_a_freeze_that_was_pushed_to_another_address_is_not_in_the_game(clone, tmp_path):
    fork = cloned(clone, tmp_path / "fork", "--bare")
    clone.git("remote", "set-url", "--push", "origin", fork.path)
    clone.itlives("scribe", "freeze", "--commit")
    clone.git("push", "-q")
    withheld(clone, "not yet on origin/main")


def test_a_freeze_that_still_waits_for_dice_in_the_game_has_not_played(clone):
    clone.commit({"moves/z.yml": DAY})
    clone.itlives("scribe", "freeze", "--commit")
    clone.git("push", "-q")
    clone.itlives("roll")
    withheld(clone, "Push the roll")
    clone.git("push", "-q")
    clone.itlives("scribe", "reveal", "--commit")


@pytest.fixture
def automatic(tmp_path):
    game = in_round_1(tmp_path / "game", "alice", "bob", automatic="yes")
    order(game, "alice", "attack=bob:1"), order(game, "bob", "defense=0")
    return game


def test_a_day_on_a_side_branch_or_in_a_mirror_publishes_no_key(automatic, tmp_path):
    mirror = cloned(automatic, tmp_path / "mirror", "--mirror")
    automatic.git("switch", "-qc", "aside")
    for repo in (automatic, mirror):
        assert "on the game's branch" in repo.itlives("day").stderr
        assert "private-key" not in repo.git("log", "-p")


def test_a_clone_with_remotes_can_be_named_as_the_game(automatic, tmp_path):
    automatic.git("remote", "add", "-f", "alice", cloned(automatic, tmp_path / "alice").path)
    assert "git config itlives.home NAME" in automatic.itlives("day").stderr
    automatic.git("config", "itlives.home", ".")
    automatic.itlives("day")
    assert energy(automatic) == {"alice": 100, "bob": 99}


def test_a_day_that_is_not_pushed_at_once_publishes_no_key(automatic, tmp_path):
    mary = cloned(cloned(automatic, tmp_path / "hub", "--bare"), tmp_path / "mary", *AT_ORIGIN)
    assert "with --push" in mary.itlives("day").stderr
    assert "private-key" not in mary.git("log", "-p")
    mary.itlives("day", "--push")
    assert energy(mary) == {"alice": 100, "bob": 99}


def test_a_day_that_is_pushed_to_a_fork_publishes_no_key_and_a_bare_game_needs_no_push(tmp_path):
    game = in_round_1(tmp_path / "game", "alice", "bob", automatic="yes")
    game.commit({"mkdocs.yml": f"repo_url: {tmp_path / 'hub'}"})
    order(game, "alice", "attack=bob:1"), order(game, "bob", "defense=0")
    hub, fork = (cloned(game, tmp_path / name, "--bare") for name in ("hub", "fork"))
    mary = cloned(fork, tmp_path / "mary")
    assert "itlives.home" in mary.itlives("day", "--push").stderr
    mary.git("remote", "add", "-f", "upstream", hub.path)
    assert "on the game's branch" in mary.itlives("day", "--push").stderr
    assert "private-key" not in fork.git("log", "-p")
    hub.itlives("day")
    assert energy(hub) == {"alice": 100, "bob": 99}


def test_no_tool_closes_a_phase_whose_key_is_out(tmp_path):
    game = in_round_1(tmp_path / "game", "alice", "bob", automatic="yes")
    order(game, "alice", "defense=1"), order(game, "bob", "defense=1")
    game.itlives("scribe", "freeze", "--commit")
    game.itlives("scribe", "reveal")
    game.git("reset", "-q", "--hard", "HEAD^")
    game.commit()
    assert game.json("log")[-1]["code"] == "key-is-out"
    assert "restart-phase" in game.itlives("day").stderr
    assert "restart-phase" in game.itlives("state").stdout
    assert "restart-phase" in order(game, "bob", "defense=2", expect=1).stdout
    assert "restart-phase" in game.itlives("scribe", "freeze", expect=1).stdout
    game.commit({"moves/late.yml": text("mary", "freeze", phase=1)})
    withheld(game, "restart-phase")
    game.itlives("move", "restart-phase", "reason=The key is out.", "--commit")
    game.itlives("day", "--extra")
    assert match(game)["phase"]["number"] == 2 and match(game)["rounds"] == 0


def test_a_hero_cannot_slip_new_orders_past_telepathy(tmp_path):
    game = in_round_1(tmp_path / "game", "bob", "mary")
    order(game, "bob", "defense=95")
    game.git("switch", "-qc", "freeze")
    assert (
        "bob: defense: 95" in game.itlives("scribe", "freeze", "attack=bob:100", "--commit").stderr
    )
    game.git("switch", "-q", "main")
    order(game, "bob", "attack=mary:95")
    assert "orders-changed" in game.itlives("land", "freeze", expect=1).stdout


def test_the_scribes_commands_turn_down_what_they_would_pass_over(ring):
    order(ring, "alice", "defense=1"), order(ring, "bob", "defense=1")
    assert "Leave them out" in ring.itlives("scribe", "freeze", "defense=3", expect=1).stdout
    assert '"player" itself' in ring.itlives("scribe", "freeze", "player=bob", expect=1).stdout
    ring.git("config", "itlives.player", "alice")
    assert "not-the-scribe" in ring.itlives("scribe", "freeze", expect=1).stdout


def test_a_lost_secret_stalls_nothing(ring, config):
    order(ring, "alice", "attack=bob:10")
    (file,) = config.glob("itlives/*")
    file.unlink()
    assert "restart-phase" in ring.itlives("scribe", "read", expect=2).stderr
    assert "already" in ring.itlives("scribe", "open", expect=1).stdout and not file.exists()
    other = {"SCRIBE_SECRET": SECRET}
    assert "not the secret" in ring.itlives("scribe", "freeze", env=other, expect=1).stdout
    weak = ring.itlives("scribe", "read", env={"SCRIBE_SECRET": "hunter2"}, expect=2).stderr
    assert "64 hex digits" in weak and "hunter2" not in weak

    ring.itlives("move", "restart-phase", "reason=It is lost.", "--commit")
    ring.itlives("scribe", "open", "--commit")
    assert ring.json("scribe", "read") == {
        "match": 1,
        "phase": 2,
        "awaited": ["alice", "bob"],
        "sent": {},
    }


def test_the_secret_is_one_games_and_never_inside_its_repository(ring, tmp_path):
    other = Repo.founded(tmp_path / "other")
    first, again, second = (each.itlives("scribe", "secret").stdout for each in (ring, ring, other))
    assert first == again != second
    inside = {"XDG_CONFIG_HOME": str(ring.path)}
    assert "inside the repository" in ring.itlives("scribe", "secret", env=inside, expect=2).stderr


def test_with_no_forge_each_day_does_an_automatic_scribes_work(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    seats = text("mary", "seat", strategy=["brawler", "schemer", "random"])
    repo.commit({"moves/found.yml": FOUND, "moves/r2.yml": seats} | opening(automatic="yes"))
    repo.itlives("bots")
    assert "itlives scribe secret" in repo.itlives("day", "--extra").stderr
    repo.itlives("scribe", "secret")
    for _ in range(5):
        repo.itlives("day", "--extra")
    assert match(repo)["rounds"] >= 1
    assert {entry["status"] for entry in repo.json("log")} == {"played"}


def test_a_live_bots_orders_cannot_be_worked_out_beforehand(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    seats = text("mary", "seat", strategy=["random"] * 4)
    repo.commit({"moves/found.yml": FOUND, "moves/r2.yml": seats} | opening(lots=0))
    repo.itlives("bots")
    repo.itlives("scribe", "open", "--commit")
    tip, sent = repo.git("rev-parse", "HEAD"), []
    for _ in range(2):
        repo.git("reset", "-q", "--hard", tip)
        repo.itlives("bots")
        sent.append(repo.json("scribe", "read")["sent"])
    assert len(sent[0]) == 4 and sent[0] != sent[1]


def test_the_workflows_officiate(github, actions):
    def pull_request(login, *words):
        clone = github.clone()
        clone.itlives("move", "allocate", f"player={login}", *words)
        (path,) = clone.git("ls-files", "--others", "--exclude-standard").split()
        number = github.open_pull(login, {path: (clone.path / path).read_text()})
        github.merge(number)
        return actions.push()

    def next_day():
        github.commit({f"moves/day{next(days)}.yml": DAY})
        return actions.schedule()

    days = iter(range(9))
    github.commit(opening("alice", "bob", automatic="yes") | days_pass(0))
    assert actions.push().ok and match(github.bare)["stage"] == "creation"
    next_day(), next_day()
    done = next_day()
    assert done.ok and "SCRIBE_SECRET is not set" in done.log
    actions.settings["secrets.SCRIBE_SECRET"] = f"{SECRET}\r\n"
    assert actions.schedule().ok and match(github.bare)["awaited"] == ["alice", "bob"]

    done = pull_request("alice", "attack=bob:64")
    assert match(github.bare)["awaited"] == ["bob"] and SECRET not in done.log + done.summary
    assert "bob lost 24 Energy" in pull_request("bob", "defense=40").summary

    pull_request("alice", "attack=bob:76")
    next_day(), next_day()
    assert match(github.bare)["awaited"] == ["bob"]
    assert next_day().ok and match(github.bare)["winners"] == ["alice"]


def test_a_scribe_who_signs_cannot_be_left_to_the_workflows(github, actions, tmp_path):
    key, ledger = Key(tmp_path / "carols"), github.bare.ledger().id
    github.commit(key.signed("moves/key.yml", registering("carol", key), ledger=ledger))
    github.commit(opening("alice", "bob", automatic="yes", scribe="carol"))
    github.commit({f"moves/day{n}.yml": DAY for n in range(3)})
    actions.settings["secrets.SCRIBE_SECRET"] = SECRET
    done = actions.push()
    assert done.ok and "such as scribe_bot" in done.log
    restart = text("mary", "restart-phase", reason="As told.", scribe="scribe_bot", automatic="yes")
    github.commit({"moves/restart.yml": restart})
    assert actions.push().ok and match(github.bare)["stage"] == "gameplay"
