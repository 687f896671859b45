"""Creation: creating, adopting and vetoing Powers."""

import pytest

from support.game import OPEN_2, Game
from support.rumble import RumbleDriver, event_facts


@pytest.fixture
def driver():
    return RumbleDriver().open("alice", "bob")


def test_each_contestant_creates_up_to_three_public_powers_which_nobody_holds(driver):
    driver.create("alice", "Flight")
    driver.create("alice", "Speed")
    driver.play("alice", "adopt-power", power="live-wire")
    keys = ("id", "name", "text", "holder")
    assert [tuple(power[key] for key in keys) for power in driver.state["powers"]] == [
        ("s1", "Flight", "The text of Flight.", None),
        ("s2", "Speed", "The text of Speed.", None),
        ("s3", "Live Wire", "Whoever hurts you loses 8 Energy.", None),
    ]
    driver.refuse("too-many-powers", "alice", "create-power", name="More", text="More.")
    driver.refuse("too-many-powers", "alice", "adopt-power", power="Miasma")
    assert driver.state["awaited"] == ["bob"]


@pytest.mark.parametrize(
    ("move", "keys"),
    [
        ("create-power", {"name": "Flight", "text": "Fly."}),
        ("adopt-power", {"power": "Miasma"}),
        ("finish-creating", {}),
    ],
)
def test_only_contestants_create_and_only_in_creation(driver, move, keys):
    driver.refuse("not-in-game", "mary", move, **keys)
    driver.begin()
    driver.refuse("wrong-phase", "alice", move, **keys)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("x_RAY", "is taken in this Match"),
        ("Telepathy", "is the Scribe's"),
        ("legislative veto", "is the Scribe's"),
        ("S7", "looks like a Power's id"),
    ],
)
def test_a_name_that_could_be_confused_with_another_power_is_refused(driver, name, why):
    driver.create("alice", "X-Ray")
    assert (
        why in driver.refuse("name-taken", "bob", "create-power", name=name, text="Hm.")["reason"]
    )


def test_a_power_may_be_called_s(driver):
    assert driver.create("alice", "S") == "s1"


def test_a_mistyped_ready_made_power_gets_a_suggestion(driver):
    entry = driver.refuse("no-such-power", "alice", "adopt-power", power="Miasmo")
    assert 'Did you mean "Miasma"?' in entry["reason"]


def test_a_vetoed_power_is_never_sold_and_frees_its_slot_and_its_name(driver):
    for name in ("I Win", "Flight", "Speed"):
        driver.create("alice", name)
    driver.refuse("not-the-scribe", "bob", "veto-power", power="s1", reason="Too strong")
    driver.refuse("missing-key", "mary", "veto-power", power="s1")
    driver.play("mary", "veto-power", power="i win", reason="Too strong")
    driver.refuse("no-such-power", "mary", "veto-power", power="s1", reason="Twice")
    driver.create("alice", "I Win")
    assert sorted(event_facts(driver.begin(), "power-drawn", "power")) == [
        ("s2",),
        ("s3",),
        ("s4",),
    ]
    driver.refuse("wrong-phase", "mary", "veto-power", power="s4", reason="Too late")


def test_a_contestant_says_once_that_they_have_finished(driver):
    driver.play("alice", "finish-creating")
    assert driver.state["awaited"] == ["bob"]
    driver.refuse("already-done", "alice", "finish-creating")


def test_the_scribe_alone_ends_creation_once_there_are_two_contestants():
    driver = RumbleDriver().open("alice")
    keys = {"phase": 1, "key": driver.secret.public_key("rumble", 1)}
    driver.refuse("too-few-contestants", "mary", "open-phase", **keys)
    driver.play("bob", "enter-match", fee=30)
    driver.refuse("not-the-scribe", "bob", "open-phase", **keys)
    driver.play("mary", "open-phase", **keys)
    driver.refuse("wrong-phase", "mary", "open-phase", **keys)


def test_the_shelley_cannot_fight_under_an_automatic_scribe_of_another_name():
    RumbleDriver().open("mary", scribe="sam", automatic=True)  # Edition 1 allowed it.
    driver = RumbleDriver(Game(OPEN_2)).open(scribe="sam", automatic=True)
    driver.refuse("scribe-conflict", "mary", "enter-match", fee=30)
    driver.play("mary", "restart-phase", reason="I want to fight.", automatic=False)
    driver.play("mary", "enter-match", fee=30)
    driver.refuse("scribe-conflict", "mary", "restart-phase", reason="Tired.", automatic=True)


def test_the_workflows_neither_fight_nor_read_prose():
    driver = RumbleDriver().open("alice", automatic=True)
    driver.refuse("scribe-conflict", "mary", "enter-match", fee=30)
    driver.refuse("missing-key", "alice", "create-power", name="Flight", text="Fly.")
    driver.play("alice", "adopt-power", power="Miasma")


def test_a_contestant_who_has_created_three_may_still_say_that_they_have_finished(driver):
    for name in ("Miasma", "Paranoia", "Live Wire"):
        driver.play("alice", "adopt-power", power=name)
    assert driver.state["awaited"] == ["bob"]
    driver.play("alice", "finish-creating")


def test_a_bidder_is_shown_what_a_form_does_whatever_its_text_says(driver):
    driver.create("alice", "Healing", "clauses: [{on: end, effects: {lose: {energy: 50}}}]")
    driver.begin()
    (box,) = driver.rumble.move_types()["bid"].sheet(driver.rumble, "bob").boxes
    assert box.note.endswith("As each Round ends: the holder loses 50 Energy.")


def test_what_a_power_tells_is_quoted_as_its_own(driver):
    driver.start_gameplay(bob="clauses: [{on: end, effects: {tell: won Match 1}}]")
    assert 'the Power "BOB" said "bob won Match 1"' in driver.close()["sentence"]
