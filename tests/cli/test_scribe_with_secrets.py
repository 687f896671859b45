"""The Scribe of a game with secrets: a person with `scribe next`, or the Shelley's commands."""

from itertools import islice

import pytest

from itlives.admin.moves.scribe import games_ahead_of_remote
from itlives.history.pipeline import load_history
from itlives.history.repository import Repository
from support.beacons import DRAND
from support.bot_village import BotVillage
from support.game import FOUND_2
from support.kill_points import kill_points
from support.repo_checks import install_hook
from support.village_repo import (
    OTHER_SECRET,
    SECRET,
    add_remote,
    gathered,
    new_village,
    scribes_moves,
    to_repo,
)

pytestmark = [pytest.mark.sweep, pytest.mark.usefixtures("config")]

NEXT = ("scribe", "next", "--commit")


@pytest.fixture(autouse=True)
def scribes_secret(monkeypatch):
    monkeypatch.setenv("SCRIBE_SECRET", SECRET)


def unpushed(repo):
    repository = Repository(repo.path)
    return games_ahead_of_remote(load_history(repository, repository.resolve(None)))


def test_a_person_makes_nothing_public_from_a_state_that_only_they_have(tmp_path):
    village = gathered(found=FOUND_2)
    village.play("mary", "restart-phase", scribe="mary", automatic="no", reason="By hand.")
    repo = to_repo(village, tmp_path / "game")
    add_remote(repo)
    assert "itlives scribe next" in repo.itlives("scribe", "reveal", expect=2).stderr
    assert "scribe next" in repo.itlives("move", "reveal-secret", expect=2).stderr
    repo.itlives(*NEXT)
    repo.git("push", "-q")
    repo.itlives(*NEXT)
    assert "waits for dice" in repo.itlives(*NEXT, expect=1).stdout
    repo.git("push", "-q")

    # The game's own dice for the deal are not those in this clone.
    other = repo.copy(tmp_path / "other")
    repo.itlives("roll", "--no-push")
    other.itlives("roll")
    assert '"roll" has landed here' in repo.itlives(*NEXT, expect=1).stdout
    assert unpushed(repo) == ["mafia"] and unpushed(other) == []
    other.itlives(*NEXT)
    assert scribes_moves(other) == ["commit-secret", "commit-secret", "deal", "announce"]


def test_the_secret_is_revealed_only_once_the_last_announcement_has_played(tmp_path):
    village = new_village().open(5)
    village.accuse_together(village.living("mafia")[0])
    repo = to_repo(village, tmp_path / "game")
    add_remote(repo)
    repo.itlives(*NEXT)
    assert '"announce" has landed here' in repo.itlives(*NEXT, expect=1).stdout
    assert "run the command again" in repo.itlives("day", "--no-push").stderr
    assert scribes_moves(repo)[-1] == "announce"
    repo.git("push", "-q")
    repo.itlives(*NEXT)
    assert repo.json("state")["mafia"]["games"][0]["ending"] == "village-wins"


def test_another_secret_makes_a_contest_void_only_when_its_holder_gives_up(tmp_path):
    village = new_village().open(5, fee=10)
    village.play("mary", "restart-phase", reason="A new server.")
    repo, wrong = to_repo(village, tmp_path / "game"), {"SCRIBE_SECRET": OTHER_SECRET}
    start = scribes_moves(repo)
    assert "--give-up" in repo.itlives("sync", "--no-build", env=wrong).stderr
    assert "--give-up" in repo.itlives(*NEXT, env=wrong, expect=1).stdout
    assert scribes_moves(repo) == start
    found = repo.copy(tmp_path / "found")
    assert "took over the secret" in found.itlives("day").stdout
    repo.itlives(*NEXT, "--give-up", env={"SCRIBE_SECRET": ""})
    state = repo.json("state")
    assert state["mafia"]["games"][0]["ending"] == "void"
    assert state["accounts"]["alice"]["shillings"] == 1000


def test_with_drand_the_deal_waits_for_its_beacon_and_a_kill_repeats_nothing(
    tmp_path, relays, home
):
    start = to_repo(gathered(found=DRAND.replace("edition: 1", "edition: 2")), tmp_path / "game")
    # The deal, its roll and the announcement each take four steps, of which the second is a push.
    for number, (env, killed_after) in enumerate(islice(kill_points(tmp_path), 1, 12, 4)):
        ours = start.copy(tmp_path / f"game{number}")
        theirs = add_remote(ours)
        ours.itlives("land", "--all", env=env, expect=-9)
        assert killed_after() == ["push"]
        ours.itlives("land", "--all")
        assert scribes_moves(theirs) == ["commit-secret", "deal", "announce"]
        (deal,) = (entry for entry in theirs.ledger().entries if entry.move == "deal")
        assert deal.beacon and len(deal.dice) == 6


def test_an_announcement_is_not_pushed_if_the_move_that_closed_its_phase_has_lost_a_race(tmp_path):
    village = new_village().open(5)
    (mafia,), (first, second, third, _) = village.living("mafia"), village.living("villager")
    for login in (first, second):
        village.play(login, "accuse", target=mafia)
    repo = to_repo(village, tmp_path / "game")
    home = add_remote(repo)
    repo.branch(third, {"moves/last.yml": village.text(third, "accuse", target=mafia)})
    rival = home.clone(tmp_path / "rival")
    rival.commit({"moves/doubt.yml": village.text(first, "withdraw-accusation")})
    install_hook(repo, "pre-push", f"unset GIT_DIR; git -C {rival.path} push -q")
    shown = repo.itlives("land", third).stdout
    assert f"{third} accused {mafia}" in shown and "lynched" not in shown
    assert scribes_moves(home) == ["commit-secret", "deal", "announce"]


def test_bots_send_their_orders_at_once_in_a_night_that_the_next_nday_would_end(tmp_path):
    village = BotVillage(4, players=5)
    village.enter("alice")
    village.enter_bots()
    village.dawn(2)
    repo = to_repo(village, tmp_path / "game")
    repo.itlives("land", "--all")
    assert repo.json("state")["mafia"]["phase"]["sealed"]["awaited"] == ["alice"]
