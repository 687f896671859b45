import pytest

from support.rumble import Bout, events


@pytest.fixture
def bout():
    return Bout().open("alice", "bob")


def test_each_contestant_creates_up_to_three_public_powers_which_nobody_holds(bout):
    bout.create("alice", "Flight")
    bout.create("alice", "Speed")
    bout.play("alice", "adopt-power", power="live-wire")
    assert [(it["id"], it["name"], it["text"], it["holder"]) for it in bout.state["powers"]] == [
        ("s1", "Flight", "The text of Flight.", None),
        ("s2", "Speed", "The text of Speed.", None),
        ("s3", "Live Wire", "Whoever hurts you loses 8 Energy.", None),
    ]
    bout.refuse("too-many-powers", "alice", "create-power", name="More", text="More.")
    bout.refuse("too-many-powers", "alice", "adopt-power", power="Miasma")
    assert bout.state["awaited"] == ["bob"]


@pytest.mark.parametrize(
    ("move", "keys"),
    [
        ("create-power", {"name": "Flight", "text": "Fly."}),
        ("adopt-power", {"power": "Miasma"}),
        ("finish-creating", {}),
    ],
)
def test_only_contestants_create_and_only_in_creation(bout, move, keys):
    bout.refuse("not-in-game", "mary", move, **keys)
    bout.begin()
    bout.refuse("wrong-phase", "alice", move, **keys)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("x_RAY", "is taken in this Match"),
        ("Telepathy", "is the Scribe's"),
        ("legislative veto", "is the Scribe's"),
        ("S7", "looks like a Power's id"),
    ],
)
def test_a_name_must_tell_a_power_from_every_other(bout, name, why):
    bout.create("alice", "X-Ray")
    assert why in bout.refuse("name-taken", "bob", "create-power", name=name, text="Hm.")["reason"]


def test_a_power_may_be_called_s(bout):
    assert bout.create("alice", "S") == "s1"


def test_a_mistyped_ready_made_power_is_guessed(bout):
    entry = bout.refuse("no-such-power", "alice", "adopt-power", power="Miasmo")
    assert 'Did you mean "Miasma"?' in entry["reason"]


def test_a_vetoed_power_is_never_sold_and_frees_its_place_and_its_name(bout):
    for name in ("I Win", "Flight", "Speed"):
        bout.create("alice", name)
    bout.refuse("not-the-scribe", "bob", "veto-power", power="s1", reason="Too strong")
    bout.refuse("missing-key", "mary", "veto-power", power="s1")
    bout.play("mary", "veto-power", power="i win", reason="Too strong")
    bout.refuse("no-such-power", "mary", "veto-power", power="s1", reason="Twice")
    bout.create("alice", "I Win")
    assert sorted(events(bout.begin(), "power-drawn", "power")) == [("s2",), ("s3",), ("s4",)]
    bout.refuse("wrong-phase", "mary", "veto-power", power="s4", reason="Too late")


def test_a_contestant_says_once_that_they_have_finished(bout):
    bout.play("alice", "finish-creating")
    assert bout.state["awaited"] == ["bob"]
    bout.refuse("already-done", "alice", "finish-creating")


def test_the_scribe_alone_ends_creation_once_there_are_two_contestants():
    bout = Bout().open("alice")
    keys = {"phase": 1, "key": bout.secret.public_key("rumble", 1)}
    bout.refuse("too-few-contestants", "mary", "open-phase", **keys)
    bout.play("bob", "enter-match", fee=30)
    bout.refuse("not-the-scribe", "bob", "open-phase", **keys)
    bout.play("mary", "open-phase", **keys)
    bout.refuse("wrong-phase", "mary", "open-phase", **keys)


def test_the_workflows_neither_fight_nor_read_prose():
    bout = Bout().open("alice", automatic=True)
    bout.refuse("scribe-conflict", "mary", "enter-match", fee=30)
    bout.refuse("missing-key", "alice", "create-power", name="Flight", text="Fly.")
    bout.play("alice", "adopt-power", power="Miasma")


def test_one_who_has_created_three_may_still_say_that_they_have_finished(bout):
    for name in ("Miasma", "Paranoia", "Live Wire"):
        bout.play("alice", "adopt-power", power=name)
    assert bout.state["awaited"] == ["bob"]
    bout.play("alice", "finish-creating")


def test_a_bidder_is_shown_what_a_form_does_whatever_its_text_says(bout):
    bout.create("alice", "Healing", "clauses: [{on: end, effects: {lose: {energy: 50}}}]")
    bout.begin()
    (box,) = bout.ring.forms()["bid"].sheet(bout.ring, "bob").boxes
    assert box.note.endswith("As each Round ends: the holder loses 50 Energy.")


def test_what_a_power_tells_is_quoted_as_its_own(bout):
    bout.arm(bob="clauses: [{on: end, effects: {tell: won Match 1}}]")
    assert 'the Power "BOB" said "bob won Match 1"' in bout.close()["sentence"]
