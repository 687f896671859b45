"""Migrating a deck between two real repositories, by command and by pull request."""

import json
import subprocess

import pytest
import yaml

from support.game import OPEN
from support.keys import Key, registering
from support.repo import Repo
from support.sourcery import move_text

PURSE = "purse of assimilation"
ADD_A_PIECE = [{"add piece": "local hero", "kind": "creature", "cost": "free", "defense": 1}]


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    return {name: Key(folder / name) for name in ("mary", "recovery", "alice", "forger")}


@pytest.fixture(scope="module")
def home(tmp_path_factory, keys):
    """A repository where alice has a rating of 21, the Purse and a programmed mirror."""
    repo = Repo.empty(tmp_path_factory.mktemp("home") / "game")
    moves = [
        OPEN,
        move_text("mary", "open-tournament"),
        move_text("alice", "enter-tournament", deck="ember"),
        move_text("mary", "decree", reason="r", target="alice", set={"rating": 21}, grant=PURSE),
        move_text("alice", "swap-card", add=PURSE, remove="spark"),
        move_text("bob", "enter-tournament", deck="grove"),
        move_text("mary", "propose", title="A hero", text="A hero.", edits=ADD_A_PIECE),
        move_text("mary", "apply", change="c1"),
        move_text("mary", "decree", reason="r", target="bob", grant="local hero"),
    ]
    repo.commit({f"moves/{number}.yml": move for number, move in enumerate(moves)})
    assert "has no key" in repo.itlives("deck", "export", "alice", "--to", "x", expect=2).stderr
    deck = repo.itlives("deck", "download", "alice").stdout
    deck += (
        "program: {piece: small mirror, when: 'min(power, 3) < 3 or foe.category == \"fire\"'}\n"
    )
    mary = registering("mary", keys["mary"], recovery=keys["recovery"])
    repo.commit(keys["mary"].signed("moves/mary.yml", mary))
    repo.commit(keys["alice"].signed("moves/alice.yml", registering("alice", keys["alice"])))
    repo.commit(keys["alice"].signed("moves/deck.yml", deck))
    assert {entry["status"] for entry in repo.json("log")} == {"played"}
    return repo


@pytest.fixture(scope="module")
def export(home, keys):
    def export(login="alice", to="away", *options, repo=home):
        words = (login, "--to", to, "--sign-with", keys["mary"].path, *options)
        return repo.itlives("deck", "export", *words).stdout

    return export


@pytest.fixture(scope="module")
def certificate(export):
    return export()


class OtherLedger(Repo):
    def send(self, move):
        self.commit({f"moves/{len(self.paths())}.yml": move})
        return self.json("log")[-1]

    def trust(self, key):
        return self.send(move_text("percy", "trust-ledger", ledger="test", key=key))

    @property
    def players(self):
        return self.json("state")["sourcery"]["players"]


@pytest.fixture
def away(tmp_path, keys):
    repo = OtherLedger.empty(tmp_path / "away")
    found = OPEN.replace("mary", "percy").replace("id: test", "id: away")
    repo.commit({"moves/0.yml": found, "moves/1.yml": move_text("percy", "open-tournament")})
    words = ("trust-ledger", "ledger=test", f"key={keys['mary'].path}.pub", "--commit")
    assert keys["mary"].fingerprint in repo.itlives("move", *words).stdout
    return repo


def signed(move, key, namespace="itlives-certificate"):
    """Sign a certificate as the manual describes, without using the engine's code."""
    message = json.dumps(move["certificate"], sort_keys=True, separators=(",", ":"))
    words = ["ssh-keygen", "-Y", "sign", "-f", key.path, "-n", namespace]
    done = subprocess.run(words, input=message, capture_output=True, check=True, text=True)
    return yaml.safe_dump(move | {"signature": done.stdout.splitlines()})


@pytest.mark.sweep
def test_the_deck_its_settings_and_the_rating_arrive_by_pull_request(home, away, certificate):
    away.branch("pull", {"moves/alice.yml": certificate})
    assert away.json("check", "--base", "main", "--head", "pull", "--actor", "alice")["passed"]
    away.itlives("land", "pull", "--actor", "alice")
    there, here = home.json("state")["sourcery"]["players"]["alice"], away.players["alice"]
    assert here == there | {"starter": None}
    assert (here["rating"], here["deck"][PURSE], here["spares"]) == (21, 1, {"spark": 1})
    assert here["program"] and away.json("verify")["passed"]


def test_import_writes_the_move_and_another_login_can_be_named(away, export, tmp_path):
    (tmp_path / "go.yml").write_text(export("alice", "away", "--as", "Alicia"))
    away.itlives("deck", "import", tmp_path / "go.yml", "--commit")
    assert away.players["alicia"]["rating"] == 21
    assert (
        "spent-certificate" in away.itlives("deck", "import", tmp_path / "go.yml", expect=1).stdout
    )


@pytest.mark.sweep
def test_a_certificate_is_taken_once_and_a_later_one_outdates_it(
    home, away, certificate, export, tmp_path
):
    later = home.clone(tmp_path / "later")
    later.commit({"moves/more.yml": move_text("bob", "join-queue")})
    assert away.send(certificate)["status"] == "played"
    assert away.send(export(repo=later))["code"] == "already-joined"
    away.send(move_text("alice", "leave-tournament"))
    relaid = json.dumps(yaml.safe_load(certificate))
    assert [away.send(move_file)["code"] for move_file in (certificate, relaid)] == [
        "spent-certificate"
    ] * 2
    assert away.send(export(repo=later))["status"] == "played"
    away.send(move_text("alice", "leave-tournament"))
    assert away.send(certificate)["code"] == "spent-certificate"


def test_a_forged_certificate_is_refused(away, certificate, keys):
    move = yaml.safe_load(certificate)
    richer = move | {"certificate": move["certificate"] | {"rating": "99"}}
    forgeries = [
        yaml.safe_dump(richer),
        certificate.replace("1 spark", "2 spark"),
        certificate.replace("alice", "eve"),
        signed(richer, keys["forger"]),
        signed(richer, keys["recovery"]),
        signed(richer, keys["mary"], "itlives:test:moves/x.yml"),
        yaml.safe_dump(move | {"signature": move["signature"][:-2]}),
        yaml.safe_dump(move | {"signature": "\u00e9"}),
    ]
    assert {away.send(move_file)["code"] for move_file in forgeries} == {"bad-certificate"}
    assert away.players == {}
    assert away.send(signed(richer, keys["mary"]))["status"] == "played"


def test_an_untrusted_certificate_is_refused_and_is_good_once_it_is_trusted(
    away, certificate, keys
):
    assert away.trust("none")["status"] == "played"
    assert away.trust("none")["code"] == away.send(certificate)["code"] == "untrusted-ledger"
    own = move_text("alice", "trust-ledger", ledger="test", key=keys["mary"].line)
    assert away.send(own)["code"] == "not-the-shelley"
    away.trust(keys["mary"].line)
    assert away.send(certificate)["status"] == "played"


def test_a_certificate_is_for_one_ledger_and_one_player(away, certificate, export):
    stolen = yaml.safe_dump(yaml.safe_load(certificate) | {"player": "eve"})
    codes = [away.send(move_file)["code"] for move_file in (export(to="elsewhere"), stolen)]
    assert codes == ["wrong-certificate"] * 2


def test_a_card_that_the_other_ledger_lacks_waits_for_a_change_there(away, export):
    bobs = export("bob")
    assert 'no card "local hero". Propose a Change' in away.send(bobs)["reason"]
    away.send(move_text("bob", "propose", title="A hero", text="A hero.", edits=ADD_A_PIECE))
    away.send(move_text("percy", "apply", change="c1"))
    assert away.send(bobs)["status"] == "played"


def test_a_setting_that_the_other_ledgers_card_lacks_is_dropped_with_a_warning(away, certificate):
    edits = [{"alter piece": "small mirror", "triggers": "none"}]
    away.send(move_text("bob", "propose", title="Dull", text="Dull.", edits=edits))
    away.send(move_text("percy", "apply", change="c1"))
    away.branch("pull", {"moves/alice.yml": certificate})
    verdict = away.json("check", "--base", "main", "--head", "pull", "--actor", "alice")
    assert [finding["code"] for finding in verdict["findings"]] == ["settings-left-out"]
    away.merge("pull")
    assert (away.players["alice"]["rating"], away.players["alice"]["program"]) == (21, [])


def test_only_the_holder_of_the_shelleys_key_can_export(home, keys, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    words = ("deck", "export", "alice", "--sign-with", keys["alice"].path, "--to")
    done = home.itlives(*words, "away", expect=2)
    assert keys["mary"].fingerprint in done.stderr and not done.stdout
    assert "own id" in home.itlives(*words, "test", expect=2).stderr
