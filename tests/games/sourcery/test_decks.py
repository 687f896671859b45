"""Choosing a deck, swapping cards, and the deck that is downloaded, edited, signed and uploaded."""

import pytest
import yaml

from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.rulebook.rulebook import card_lines
from itlives.games.sourcery.tournament import decks
from support.game import OPEN
from support.keys import Key, registering
from support.manual import MANUAL, blocks
from support.repo import Repo
from support.sourcery import move_text
from support.tournament import Tournament

GENERATOR, CONVERTER = "small vanilla energy generator", "small energy/mana converter"
PURSE = "purse of assimilation"


@pytest.fixture
def tournament():
    return Tournament(alice=0)


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    return Key(tmp_path_factory.mktemp("keys") / "alice")


@pytest.fixture
def upload(tournament, key):
    tournament.game.land(key.signed("moves/key.yml", registering("alice", key)))

    def upload(program=(), **changes):
        cards = card_lines(tournament.player("alice")["deck"] | changes)
        move = move_text("alice", "upload-deck", cards=cards, program=list(program))
        return tournament.game.land(key.signed(f"moves/deck{len(tournament.game.log)}.yml", move))[
            0
        ]

    return upload


def test_each_starter_deck_is_a_legal_first_deck(tournament):
    assert len(tournament.rulebook.starters) == 3
    for name in tournament.rulebook.starters:
        decks.check_deck(
            tournament.rulebook,
            Entrant("alice", tournament.rulebook.starter_deck(name), None),
            "cards",
        )
        assert sum(tournament.rulebook.starter_deck(name).values()) == 40


def test_a_custom_deck_accepts_several_spellings(tournament):
    cards = [f"35 {GENERATOR}", "2x Small Mirror, small-mirror", "2 \u00d7 spark", "0 ghoul"]
    tournament.play("bob", "enter-tournament", deck="own", cards=cards)
    assert tournament.player("bob")["deck"] == {GENERATOR: 35, "small mirror": 3, "spark": 2}


def test_cards_may_be_written_as_the_state_has_them(tournament):
    tournament.play("bob", "enter-tournament", deck="own", cards=tournament.player("alice")["deck"])
    assert tournament.player("bob")["deck"] == tournament.player("alice")["deck"]


def test_cards_that_are_over_the_level_can_be_swapped_out_one_by_one(tournament):
    tournament.decree("alice", grant=[PURSE, PURSE], set={"rating": 20})
    for _ in range(2):
        tournament.play("alice", "swap-card", add=PURSE, remove="spark")
    tournament.decree("alice", set={"rating": 0})
    tournament.play("alice", "swap-card", add="spark", remove=PURSE)
    assert tournament.player("alice")["deck"][PURSE] == 1


def test_an_x_that_starts_a_name_is_no_times_sign(tournament):
    edit = {"add piece": "x-ray", "kind": "artifact", "cost": "free", "defense": 1}
    tournament.play("bob", "propose", title="T", text="T", edits=[edit])
    tournament.play("mary", "apply", change="c1")
    tournament.play(
        "bob", "enter-tournament", deck="own", cards=f"36 {GENERATOR}, 2 x-ray, 2 x x-ray"
    )
    assert tournament.player("bob")["deck"]["x-ray"] == 4


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ({"cards": f"39 {GENERATOR}"}, "bad-deck", "this has 39. Add 1."),
        ({"cards": f"42 {GENERATOR}"}, "bad-deck", "Take out 2."),
        ({"cards": f"35 {GENERATOR}, 4 spark, spark"}, "bad-deck", "5 of the spark"),
        ({"cards": f"39 {GENERATOR}, {PURSE}"}, "over-level", "a rating of 20"),
        ({"cards": f"39 {GENERATOR}, 1 sprak"}, "no-such-card", 'Line 2 of "cards", "1 sprak"'),
        ({"cards": "40"}, "no-such-card", "Line 1"),
        ({}, "missing-key", '"cards"'),
        ({"deck": "embr"}, "bad-value", 'Did you mean "ember"?'),
        ({"deck": "ember", "cards": "spark"}, "unknown-key", "deck: own"),
    ],
)
def test_a_bad_deck_is_refused(tournament, keys, code, words):
    assert words in tournament.refuse(code, "bob", "enter-tournament", **{"deck": "own"} | keys)


def test_a_spare_card_is_swapped_in_within_the_level_and_four_of_a_kind(tournament):
    tournament.refuse("no-such-card", "alice", "swap-card", add="ghoul", remove="spark")
    tournament.decree("alice", grant=["ghoul", "salamander", PURSE])
    tournament.refuse("no-such-card", "alice", "swap-card", add="ghoul", remove="tusker")
    tournament.refuse("bad-deck", "alice", "swap-card", add="salamander", remove="spark")
    tournament.refuse("over-level", "alice", "swap-card", add=PURSE, remove="spark")
    tournament.decree("alice", set={"rating": 20})
    tournament.play("alice", "swap-card", add="Purse of Assimilation", remove=CONVERTER)
    alice = tournament.player("alice")
    assert alice["spares"] == {"ghoul": 1, "salamander": 1, CONVERTER: 1}
    assert (alice["deck"][PURSE], sum(alice["deck"].values())) == (1, 40)


def test_a_card_over_ones_level_cannot_be_played(tournament):
    tournament.decree("alice", grant=PURSE, set={"rating": 20})
    tournament.play("alice", "swap-card", add=PURSE, remove="spark")
    tournament.decree("alice", set={"rating": 0})
    tournament.play("bob", "enter-tournament", deck="grove")
    tournament.agree("alice", "bob")
    tournament.refuse("over-level", "alice", "begin-turn", place=[f"{CONVERTER} a1", f"{PURSE} a1"])


def test_an_upload_must_be_signed_with_or_without_a_registered_key(tournament, key):
    cards = card_lines(tournament.player("alice")["deck"])
    assert "register-key" in tournament.refuse("unsigned", "alice", "upload-deck", cards=cards)
    move = move_text("alice", "upload-deck", cards=cards)
    assert tournament.game.land(key.signed("moves/unknown-key.yml", move))[0]["code"] == "unsigned"
    tournament.game.land(key.signed("moves/key.yml", registering("alice", key)))
    tournament.refuse("unsigned", "alice", "upload-deck", cards=cards)
    assert tournament.game.land(key.signed("moves/deck.yml", move))[0]["signed"] == "key"


@pytest.mark.parametrize(
    ("changes", "program", "code"),
    [
        ({"spark": 3, "ghoul": 1}, [], "no-such-card"),
        ({"spark": 3}, [], "bad-deck"),
        ({}, [{"piece": "ghoul", "when": "turn > 1"}], "no-such-card"),
        ({}, [{"piece": "small mirror", "effects": {"die": "foe"}}], "unknown-key"),
        ({}, [{"piece": "small mirror", "when": "gold > 1"}], "bad-formula"),
        ({}, [{"piece": "forked lightning", "target": "d4"}], "cannot-program"),
        ({}, [{"piece": CONVERTER, "mode": "fast"}], "cannot-program"),
    ],
)
def test_an_upload_brings_no_new_card_and_no_new_power(tournament, upload, changes, program, code):
    before = tournament.state
    assert upload(program, **changes)["code"] == code
    assert tournament.state == before


def test_cards_are_placed_as_the_deck_was_set_when_the_duel_began(tournament, key, upload):
    tournament.play("bob", "enter-tournament", deck="grove")
    upload([{"piece": CONVERTER, "mode": "mana-to-energy", "trigger": "convert", "when": "turn>4"}])
    tournament.play("bob", "challenge", target="alice")
    tournament.game.land(
        key.signed("moves/agree.yml", move_text("alice", "challenge", target="bob"))
    )
    assert upload([])["status"] == "played"
    if tournament.duel()["players"][0] == "bob":
        tournament.pass_turn("bob")
    square = f"a{tournament.duel()['sides']['alice']['back_row']}"
    placing = move_text("alice", "begin-turn", place=f"{CONVERTER} on {square}")
    tournament.game.land(key.signed("moves/place.yml", placing))
    piece = tournament.duel()["field"][square]
    assert (piece["mode"], piece["triggers"][0]["when"]) == ("mana-to-energy", "turn>4")


@pytest.mark.sweep
def test_download_edit_sign_and_upload_at_a_terminal(tmp_path, key, monkeypatch):
    monkeypatch.setenv("ITLIVES_KEY", str(key.path))
    repo, file = Repo.empty(tmp_path / "game"), tmp_path / "deck.yml"
    repo.commit({"moves/0.yml": OPEN, "moves/1.yml": move_text("mary", "open-tournament")})
    assert "not in the tournament" in repo.itlives("deck", "download", "007", expect=2).stderr
    repo.itlives("move", "enter-tournament", "deck=ember", "player=007", "--commit")
    file.write_text(repo.itlives("deck", "download", "007").stdout)
    assert "forked lightning, trigger fork (on attacking): when, target" in file.read_text()
    assert "register-key" in repo.itlives("deck", "upload", file, expect=1).stdout
    repo.itlives("move", "register-key", f"key={key.path}.pub", "player=007", "--commit")

    (example,) = [
        block for block in blocks(MANUAL / "games/sourcery.md", "yaml") if "forked" in block
    ]
    file.write_text(file.read_text() + example)
    assert "with its signature" in repo.itlives("deck", "upload", file, "--commit").stdout
    player = repo.json("state")["sourcery"]["players"]["007"]
    assert player["program"] == yaml.safe_load(example)["program"]

    file.write_text(repo.itlives("deck", "download", "007").stdout)
    repo.itlives("deck", "upload", file, "--commit")
    assert repo.json("state")["sourcery"]["players"]["007"] == player
    assert [entry["signed"] for entry in repo.json("log")[-2:]] == ["key", "key"]


@pytest.mark.parametrize(
    ("content", "words"),
    [(None, "No such file"), ("cards: [", "line 1"), (move_text("a", "resign"), "deck download")],
)
def test_uploading_a_file_that_is_not_a_deck_says_what_is_wrong(tmp_path, content, words):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/0.yml": OPEN})
    if content:
        (tmp_path / "deck.yml").write_text(content)
    assert words in repo.itlives("deck", "upload", tmp_path / "deck.yml", expect=2).stderr
