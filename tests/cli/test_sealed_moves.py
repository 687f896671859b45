"""The manual's sealed auction, through git and the commands."""

import shlex

import pytest

from support.game import FOUND_2
from support.manual import MANUAL, blocks
from support.repo import Repo
from support.sealed import AUCTION

pytestmark = [pytest.mark.sweep, pytest.mark.usefixtures("config")]

(SELL, BID), (RESTART,), (OPEN, FREEZE, REVEAL) = (
    [[*shlex.split(line.removesuffix(" --commit"))[1:], "--commit"] for line in block.splitlines()]
    for block in blocks(MANUAL / "sealed-phases.md", "sh")
)


def move(repo, login, *words, **options):
    return repo.itlives("move", *words, f"player={login}", "--commit", **options)


@pytest.fixture
def auction_repo(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    texts = [
        FOUND_2,
        "player: mary\nmove: start-round\nwin: gold >= 9999",
        *(f"player: {login}\nmove: join" for login in ("alice", "bob", "carol")),
        AUCTION,
        "player: mary\nmove: apply\nchange: c1",
        "player: mary\nmove: decree\nreason: x\ntarget: alice\ngrant: wheel",
    ]
    repo.commit({f"moves/{number}.yml": text for number, text in enumerate(texts)})
    repo.itlives(*SELL)
    return repo


def test_an_automatic_scribe_runs_an_auction(auction_repo):
    repo = auction_repo
    assert "no-scribe-secret" in repo.itlives("doctor", expect=None).stdout
    assert "waits for the automatic Scribe to open it" in repo.itlives("state").stdout
    repo.itlives("scribe", "secret")
    repo.itlives("day", "--extra")
    assert "only 100 Gold" in move(repo, "bob", "place-bid", "amount=101", expect=1).stdout
    assert "amount: 73" in move(repo, "bob", "place-bid", "amount=73", "say=Mine!").stderr
    public = repo.git("show") + repo.itlives("log").stdout + repo.itlives("state").stdout
    assert "Mine!" in public and "place-bid" not in public and "amount" not in public
    move(repo, "carol", "place-bid", "amount=50")
    repo.itlives("day", "--extra")
    assert "bob won the wheel (p19) for 73 Gold" in " ".join(repo.itlives("log").stdout.split())
    assert {entry["status"] for entry in repo.json("log")} == {"played"}


def test_a_person_runs_an_auction(auction_repo):
    repo = auction_repo
    repo.itlives(*RESTART, "player=mary")
    repo.git("config", "itlives.player", "carol")
    repo.itlives(*OPEN)
    assert "bob" in repo.itlives(*FREEZE, expect=1).stdout
    repo.itlives(*BID)
    assert "bob: move: place-bid; amount: 30" in repo.itlives("scribe", "read").stdout
    assert "stays secret" in repo.itlives(*REVEAL, expect=1).stdout
    repo.itlives(*FREEZE)
    repo.itlives(*REVEAL)
    repo.git("config", "itlives.player", "mary")
    repo.itlives("roll")
    assert repo.json("state")["it_lives"]["players"]["bob"]["gold"] == 70


def test_seated_bots_bid_and_an_estimate_plays_on(auction_repo, monkeypatch):
    repo = auction_repo
    monkeypatch.setenv("FAKE_RANDOM_SEED", "1")
    repo.itlives("scribe", "secret")
    move(repo, "mary", "seat", "strategy=[random, random]")
    repo.itlives("day", "--extra")
    estimate = repo.itlives("estimate", "--rounds", "2", "--jobs", "1", "--win", "ndays > 9")
    assert "Round" in estimate.stdout
    for login in ("bob", "carol"):  # Once everyone has bid, the auction ends on the next Nday.
        move(repo, login, "place-bid", "amount=0")
    repo.itlives("day", "--extra")
    log = repo.json("log")
    assert {entry["status"] for entry in log} == {"played"}
    assert "reveal" in {entry["move"] for entry in log}
    bidders = {entry["player"] for entry in log if entry["move"] == "sealed-order"}
    assert bidders >= {"random_bot", "random2_bot"}
