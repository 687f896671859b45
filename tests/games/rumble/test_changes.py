"""Changes to Rumble's rulebook, and the rules that players add to it."""

import textwrap
from contextlib import suppress

import pytest

from itlives.games.base.narrator import narrator_of
from itlives.rules.refusal import Refusal
from support.game import FOUND_2, OPEN_2, Game, proposal, upgrade
from support.manual import MANUAL, blocks
from support.random_matches import RandomPlayer
from support.rumble import RumbleDriver, event_facts

LONGER_FIGHTS, BOUNTY, TRANSFUSE, ON_POINTS, IRON_SKIN = blocks(MANUAL / "games/rumble.md", "yaml")


def propose(edits):
    return f"{proposal(textwrap.dedent(edits))}game: rumble\n"


def change(driver, *edits):
    """Propose and apply a Change. Each argument holds edits, or is one edit in braces."""
    lines = "\n".join(f"- {edit}" if edit.startswith("{") else edit for edit in edits)
    (event,) = driver.game.play(propose(lines))["events"]
    driver.game.play(f"player: mary\nmove: apply\nchange: {event['change']}")
    return driver


@pytest.fixture
def driver():
    return RumbleDriver(Game(OPEN_2))


def test_recipe_longer_fights(driver):
    driver.game.play(LONGER_FIGHTS)
    driver.game.play("player: mary\nmove: apply\nchange: c1")
    driver.open("alice", "bob").start_gameplay()
    assert (driver.energy, driver.state["phase"]["due"]) == ({"alice": 200, "bob": 200}, 5)


def test_recipe_bounty(driver):
    change(driver, BOUNTY).open("alice", "bob", "carol").start_gameplay()
    assert driver.energies_after(alice={"attack carol": 100}) == (110, 100, 0)
    driver.close(alice={"attack bob": 100})
    assert [driver.game.points(login) for login in ("alice", "bob")] == [10 + 2 + 2 + 9, 10]


def test_recipe_transfuse(driver):
    change(driver, TRANSFUSE).open("alice", "bob").play("carol", "enter-match", fee=30)
    before = driver.shillings("carol")
    driver.play("carol", "top-up", fee=60)
    assert driver.shillings("carol") == before - 66
    driver.refuse("unmet", "alice", "transfuse", target="bob")
    driver.start_gameplay().play("alice", "transfuse", target="bob")
    driver.refuse("cooldown", "alice", "transfuse", target="bob")
    assert driver.energies_after(alice={"attack carol": 30}) == (90, 110, 0)
    driver.play("bob", "transfuse", target="carol")
    assert tuple(driver.energy.values()) == (90, 110, 0)


def test_recipe_on_points(driver):
    change(driver, ON_POINTS).open("alice", "bob").start_gameplay()
    before = driver.shillings("alice")
    for _ in range(10):
        entry = driver.close(alice={"attack bob": 1})
    assert event_facts(entry, "match-ended", "ending", "winners") == [("on-points", ["alice"])]
    assert not event_facts(entry, "phase-opened")
    assert driver.shillings("alice") == before + 600
    assert "alice won (On points)" in next(iter(narrator_of(driver.rumble).tables())).title


def test_recipe_iron_skin(driver):
    change(driver, IRON_SKIN).open("alice", "bob")
    driver.refuse("no-such-power", "alice", "adopt-power", power="Miasma")
    driver.equip_alice("Iron Skin")
    assert driver.energies_after(bob={"attack alice": 15}) == (95, 100)


def test_a_bidder_is_told_what_an_altered_power_really_does(driver):
    change(driver, "{alter power: galvanic coat, form: {counters: {charge: 4}}}").open("alice")
    driver.play("alice", "adopt-power", power="Galvanic Coat")
    assert "starts at 4" in driver.rumble.match.powers["s1"].behaviour_text


def test_numbers_that_change_in_a_match_leave_what_was_bought(driver):
    driver.open("alice", "bob").create("alice", "One")
    change(
        driver,
        "{alter rule: matches and the pot, fee-step: 70, max-fee: 70, stalemate-rounds: 1}",
        "{alter rule: creation, powers: 1}",
        "{alter rule: late joiners, penalty: 3}",
        "{alter rule: game, players: 3}",
    )
    assert driver.state["contestants"]["alice"]["starting"] == 100
    assert driver.state["awaited"] == ["bob"]
    driver.refuse("too-many-powers", "alice", "adopt-power", power="Miasma")
    driver.refuse("too-much-energy", "alice", "top-up", fee=70)
    assert "Pay 70." in driver.refuse("bad-value", "carol", "enter-match", fee=30)["reason"]
    driver.begin()
    driver.close()
    driver.close(alice={"attack bob": 1})
    driver.play("carol", "enter-match", fee=70)
    assert driver.energy["carol"] == 7
    driver.refuse("match-full", "dave", "enter-match", fee=70)
    assert event_facts(driver.close(), "match-ended", "ending") == [("stalemate",)]


def test_the_auction_and_its_deadline_follow_the_rulebook(driver):
    auction = "{alter rule: the auction, lots: 1, powers-per-lot: 1}"
    change(driver, auction, "{alter phase: lot, ndays: standing - 5}").open("alice", "bob")
    driver.create("alice", "One")
    driver.create("alice", "Two")
    assert len(event_facts(driver.begin(), "power-drawn")) == 1
    assert (driver.state["lots"], driver.state["phase"]["due"]) == (1, 1)


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ("alter rule: matches and the pot, fee-step: 0", "bad-value"),
        ("alter rule: matches and the pot, fee-step: 7", "out-of-range"),
        ("alter rule: matches and the pot, fee-step: 1", "out-of-range"),
        ("alter rule: matches and the pot, max-fee: none", "missing-key"),
        ("alter rule: the auction, powers-per-lot: 0", "bad-value"),
        ("alter rule: game, players: 21", "bad-value"),
        ("alter rule: game, makes: points", "no-effect"),
        ("retire rule: creation", "fixed-rule"),
        ("alter attribute: energy, min: 0", "fixed-rule"),
        ("add attribute: pot", "name-taken"),
        ("alter phase: lot, ndays: 0", "out-of-range"),
        ("alter phase: lot, ndays: none", "missing-key"),
        ("alter phase: lot, until: pot > 1", "fixed-rule"),
        ("add phase: rest, ndays: 1", "no-effect"),
        ("alter ending: abandoned, effects: {gain: {points: 1}}", "no-effect"),
        ("alter ending: won, effects: {gain: {energy: 1}}", "no-effect"),
        ("add ending: never", "no-effect"),
        ("add move: join", "name-taken"),
        ("alter move: enter-match, cost: {energy: 1}", "no-effect"),
        ("add rule: x, on: turn, effects: {gain: {points: 1}}", "no-effect"),
        ("add rule: x, on: join, effects: {gain: {pot: 1}}", "unknown-key"),
        ("add rule: x, on: join, effects: {hit: {player: 1}}", "unknown-key"),
        ("add rule: x, on: change of energy, effects: {gain: {energy: 1}}", "endless"),
        ("alter power: miasma, title: Paranoia", "name-taken"),
        ("alter power: miasma, form: {clauses: [{on: use, effects: {end: won}}]}", "unknown-key"),
    ],
)
def test_a_change_that_would_break_a_match_or_do_nothing_is_refused(driver, edit, code):
    assert driver.game.refuse(propose(f"- {{{edit}}}"), code)["line"] == 6


def test_rules_hear_of_each_occasion(driver):
    occasions = ("join", "start of round", "end of round", "defeat", "win", "change of energy")
    tell = "effects: {tell: 'OCCASION {round} {energy}'}"
    change(
        driver,
        *(f"{{add rule: {it}, on: {it}, {tell.replace('OCCASION', it)}}}" for it in occasions),
    )
    driver.open("alice", "bob").start_gameplay().close(alice={"attack bob": 100})
    told = [it for entry in driver.game.log for it in event_facts(entry, "told", "player", "told")]
    assert [text for login, text in told if login == "bob"] == [
        *("join 0 100", "start of round 1 100"),
        *("change of energy 1 0", "defeat 1 0", "end of round 1 0"),
    ]
    assert told[-1] == ("alice", "win 0 100")


def test_a_rule_defeats_nobody_and_voids_no_sealed_orders(driver):
    change(driver, "{add rule: drain, on: new-day, effects: {lose: {energy: 500}}}")
    driver.open("alice", "bob").start_gameplay().order("alice", {"attack bob": 100})
    driver.wait(1)
    driver.game.resume()
    assert driver.energy == {"alice": 1, "bob": 1}
    assert driver.energies_after() == (1, -99)


def test_a_move_waits_for_the_dice_that_a_rule_casts():
    driver = RumbleDriver(Game(FOUND_2 + "dice: shelley\n"))
    effects = "[{pick: one, in: players, do: {gain: {one.points: 1}}}]"
    change(driver, f"{{add rule: luck, on: [join, end of round], effects: {effects}}}")
    entry = driver.open("alice", "bob").start_gameplay().close()
    assert len(entry["dice"]) == 2
    assert driver.game.points("alice") + driver.game.points("bob") == 20 + 4


def test_attributes_last_for_a_match_and_an_ending_without_winners_refunds(driver):
    change(
        driver,
        "{add attribute: fame}",
        "{alter move: enter-match, effects: {gain: {fame: fee / 30}}}",
        "{add ending: crowded, when: total(fame) > 10}",
    )
    before = driver.shillings("carol")
    driver.open("carol")
    assert driver.game.state["rumble"]["players"] == {"carol": {"fame": 10}}
    driver.play("bob", "enter-match", fee=30)
    assert (driver.state["ending"], driver.shillings("carol")) == ("crowded", before)
    assert driver.open("carol").game.state["rumble"]["players"] == {"carol": {"fame": 10}}


def test_a_decree_plays_effects_and_the_winner_takes_the_prize(driver):
    driver.open("alice", "bob").start_gameplay()
    effects = [{"set": {"bob.energy": 5}}, {"gain": {"treasury": 40}}]
    driver.play("mary", "decree", reason="test", effects=effects)
    driver.play("mary", "offer-prize", shillings=40)
    entry = driver.close(alice={"attack bob": 5})
    assert event_facts(entry, "prize-won", "winners", "shillings") == [(["alice"], 40)]


def test_the_shelley_can_mark_a_move_or_a_power(driver):
    for name in ("top-up", "Miasma"):
        driver.play("mary", "mark", rule=name)
    driver.open("alice").refuse("marked", "alice", "top-up", fee=30)
    driver.refuse("marked", "alice", "adopt-power", power="Miasma")
    driver.refuse("fixed-rule", "mary", "mark", rule="gameplay")


def test_edition_1_takes_no_edit_mark_or_new_name():
    driver = RumbleDriver()
    driver.game.refuse(propose("- {alter rule: creation, powers: 1}"), "unknown-key")
    driver.refuse("unknown-rule", "mary", "mark", rule="top-up")
    driver.refuse("bad-formula", "mary", "open-match", only_if="rounds == 0")


def test_a_match_goes_on_through_an_upgrade_a_checkpoint_and_a_repeal():
    driver = RumbleDriver().open("alice", "bob").equip_alice("Paranoia")
    driver.game.play(upgrade())
    rest = "{add rule: rest, on: start of round, effects: {gain: {energy: 2}}}"
    change(driver, rest, "{retire power: paranoia}").game.resume()
    assert driver.energies_after(bob={"attack alice": 10}) == (97, 102)
    driver.play("bob", "propose", title="Undo", text="Undo it.", repeals="c1")
    driver.game.play("player: mary\nmove: apply\nchange: c2")
    assert driver.energies_after() == (97, 102)
    assert "paranoia" in driver.rumble.rulebook.powers


def random_edit(pick):
    occasion = pick(["join", "new-day", "move", "start of round", "end of round", "knockout"])
    effect = pick(
        [
            "{gain: {energy: 1000000000}}",
            "{lose: {energy: pot / rounds}}",
            "{pick: one, in: rivals, do: {transfer: 30, from: one.energy, to: energy}}",
            "{set: {scribe.energy: due}}",
        ]
    )
    return pick(
        [
            f"add rule: r{pick(range(99))}, on: {occasion}, effects: {effect}",
            f"alter move: {pick(['allocate', 'reveal', 'enter-match'])}, effects: {effect}",
            f"alter rule: matches and the pot, max-fee: {pick([210, 3000])}",
            f"alter rule: matches and the pot, energy-per-step: {pick([1, 1000000])}",
            f"alter rule: matches and the pot, stalemate-rounds: {pick([1, 100])}",
            f"alter rule: the auction, powers-per-lot: {pick([1, 8])}",
            f"alter rule: late joiners, penalty: {pick([0, 1000000])}",
            f"alter phase: {pick(['lot', 'allocation'])}, ndays: {pick(['due', '1 / round'])}",
            f"add ending: e{pick(range(9))}, when: rounds > 2, winners: damage > {pick([0, 50])}",
        ]
    )


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(6))
def test_random_changes_in_random_matches_break_nothing(seed):
    player = RandomPlayer(seed, extended=True)
    game = player.game
    for step in range(250):
        if step % 15 == 0:
            for event in game.settle(propose(f"- {{{random_edit(player.pick)}}}"))["events"]:
                game.settle(f"player: mary\nmove: apply\nchange: {event['change']}")
            state = game.state
            game.resume()
            assert game.state == state
        with suppress(Refusal):
            send = player.pick([player.awaited_move] * 5 + [player.arbitrary_move])
            assert game.settle(send(player.rumble.match))["status"] != "waiting"
        player.check_shillings()
    assert any(event_facts(entry, "round-tallied") for entry in game.log)
