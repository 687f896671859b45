"""Mafia's eight rules, played with real seals and notes, and the manual's Vigilante."""

import pytest

from itlives.games.base.knowledge import as_seen_by
from itlives.games.base.previewer import previewer_of
from itlives.ledger.judging import judge
from itlives.preview.legal_moves import make_queued_move
from itlives.rules.refusal import Refusal
from support.added_games import recipe
from support.game import OPEN_2, Game, upgrade
from support.secrets import NAMES, Village, open_village


@pytest.fixture
def village():
    """Day 1 in a village of nine: two Mafia, a Detective, a Doctor and five villagers."""
    return open_village(9, fee=10, detective="yes", doctor="yes")


@pytest.fixture
def night(village):
    village.lynch(village.living("villager")[0])
    return village


def fate(village, login):
    return village.state["players"][login]["fate"]


def last_note(village, login):
    return [line.text for line in village.knowledge(login).notes[-1].lines]


def shillings(village):
    return {login: it["shillings"] for login, it in village.game.state["accounts"].items()}


def own_verdict(village, login, move, **keys):
    """Return the code with which the player's own device refuses an order, if it does."""
    seen = as_seen_by(village.game.ledger, "mafia", village.knowledge(login))
    queued = make_queued_move(seen, {"player": login, "game": "mafia", "move": move, **keys})
    try:
        judge(seen, queued.draft, queued.entry, unsealed=True)
    except Refusal as refusal:
        return refusal.code
    return None


def test_the_rulebook_would_be_accepted_as_a_change():
    game = Game(OPEN_2).ledger.games["mafia"]
    assert game.validate(game.rulebook, game.rulebook.labels()).casts_on("end-of-gathering")
    assert not game.built_in_moves() and not game.extension.built_in


def test_it_needs_an_upgrade_from_edition_1():
    game, opening = Game(), recipe("games/mafia.md", "Play a game")
    assert "itlives upgrade" in game.refuse(opening, "unknown-game")["reason"]
    game.play(upgrade())
    assert open_village(5, game=game).state["phase"]["name"] == "day"


@pytest.mark.parametrize(("players", "mafia"), [(5, 1), (7, 1), (8, 2), (19, 4), (20, 5)])
def test_a_quarter_are_mafia_and_know_each_other(players, mafia):
    village = open_village(players, detective="yes")
    gang = village.living("mafia")
    assert (len(gang), len(village.living("detective")), village.living("doctor")) == (mafia, 1, [])
    for login in village.roles:
        (note,) = village.knowledge(login).notes
        allies = [line.facts["ally"] for line in note.lines if line.facts]
        assert allies == ([it for it in gang if it != login] if login in gang else [])


def test_a_village_starts_at_its_deadline_or_on_the_shelleys_word_if_it_has_five():
    village = Village(Game(OPEN_2))
    village.game.refuse(village.text("mary", "open-game", players=4), "bad-value")
    village.game.play(recipe("games/mafia.md", "Play a game"))
    village.scribe()
    assert previewer_of(village.subgame).cost("enter-game").text == "10 shillings"
    village.enter(*NAMES[:4])
    village.game.refuse(village.text("mary", "start-game"), "too-few-players")
    village.dawn(3)
    village.scribe()
    assert village.state["games"][0]["ending"] == "lapsed"
    assert set(shillings(village).values()) == {1000}
    for start in (lambda: village.play("mary", "start-game"), lambda: village.dawn(3)):
        village.play("mary", "open-game")
        village.scribe()
        village.enter(*NAMES[:5])
        start()
        village.scribe()
        assert village.state["phase"]["name"] == "day"
        village.play("mary", "abandon-game", reason="Enough.")
        village.scribe()
        assert village.state["games"][-1]["ending"] == "abandoned"


def test_accusations_can_be_changed_and_a_majority_lynches_at_once(village):
    for login in NAMES[1:5]:
        village.play(login, "accuse", target="alice")
    village.play("bob", "accuse", target="carol")
    village.play("carol", "withdraw-accusation")
    for login in NAMES[5:7]:
        village.play(login, "accuse", target="alice")
    assert village.state["players"]["alice"]["accusers"] == 4
    assert village.state["phase"]["name"] == "day"
    village.play("bob", "accuse", target="alice")
    village.game.refuse(village.text("bob", "withdraw-accusation"), "wrong-phase")
    village.scribe()
    assert village.state["players"]["alice"]["role"] == village.roles["alice"]
    assert (fate(village, "alice"), village.state["phase"]["name"]) == ("lynched", "night")


@pytest.mark.parametrize(("targets", "lynched"), [("abb", ["bob"]), ("ab", []), ("", [])])
def test_at_the_deadline_the_most_accused_is_lynched_and_on_a_tie_nobody(village, targets, lynched):
    for login, letter in zip(NAMES[2:], targets, strict=False):
        village.play(login, "accuse", target={"a": "alice", "b": "bob"}[letter])
    village.dawn()
    assert village.scribe() is None
    village.dawn()
    village.scribe()
    assert [login for login in village.roles if fate(village, login) != "alive"] == lynched
    assert (village.state["phase"]["name"], village.state["phase"]["due"]) == ("night", 3)


def test_the_mafia_kills_and_writes_and_the_detective_learns_a_side(night):
    (first, second), (detective,) = night.living("mafia"), night.living("detective")
    victim, bystander = night.living("villager")[:2]
    night.night(**{first: ("kill", victim, "Then the rest."), detective: ("investigate", second)})
    assert fate(night, victim) == "killed" and night.state["players"][victim]["role"] == "villager"
    assert last_note(night, second) == [f'{first} writes, "Then the rest."']
    assert last_note(night, detective) == [f"{second} is Mafia."]
    assert last_note(night, bystander) == []
    refused = night.game.refuse(night.text(victim, "remark", message="Boo."), "not-permitted")
    assert "You are dead" in refused["reason"]
    night.game.refuse(night.text(first, "accuse", target=victim), "not-alive")


def test_a_night_has_one_whole_nday_and_then_ends_without_the_missing_orders(night):
    victim = night.living("villager")[0]
    night.send(night.living("mafia")[0], "kill", target=victim)
    night.dawn()  # The majority may have come a minute before this dawn.
    assert night.scribe() is None
    night.dawn()
    night.scribe()
    assert (fate(night, victim), night.state["phase"]["name"]) == ("killed", "day")


@pytest.mark.sweep
def test_the_most_named_dies_and_the_secret_settles_a_tie():
    survivors = set()
    for number in range(8):
        village = open_village(12, material=bytes([number]))
        village.lynch(village.living("villager")[0])
        gang, (one, two, three, four, *_) = village.living("mafia"), village.living("villager")
        village.night(**{gang[0]: ("kill", one), gang[1]: ("kill", two), gang[2]: ("kill", two)})
        assert (fate(village, one), fate(village, two)) == ("alive", "killed")
        village.lynch(one)
        village.night(**{gang[0]: ("kill", three), gang[1]: ("kill", four)})
        survivors.add(tuple(fate(village, it) == "alive" for it in (three, four)))
    assert survivors == {(True, False), (False, True)}


def test_the_doctor_protects_but_never_the_same_player_twice_running(night):
    gangster, (doctor,) = night.living("mafia")[0], night.living("doctor")
    orders = {gangster: ("kill", doctor), doctor: ("protect", doctor)}

    def next_night():
        night.dawn(2)
        night.scribe()

    night.night(**orders)
    assert fate(night, doctor) == "alive"
    next_night()
    assert own_verdict(night, doctor, "protect", target=doctor) == "same-patient"
    night.night(**{doctor: orders[doctor]})
    assert night.knowledge(doctor).notes[-1].order_was_void
    next_night()
    assert own_verdict(night, doctor, "protect", target=doctor) is None
    night.night(**orders)
    next_night()
    night.night(**orders)
    assert fate(night, doctor) == "killed"


def test_an_order_of_another_role_counts_as_none(night):
    villager, victim = night.living("villager")[:2]
    assert own_verdict(night, villager, "kill", target=victim) == "wrong-role"
    assert own_verdict(night, night.living("mafia")[0], "kill", target=victim) is None
    night.game.refuse(night.text(villager, "suspect", target=victim), "not-sealed")
    night.night(**{villager: ("kill", victim)})
    assert fate(night, victim) == "alive" and night.knowledge(villager).notes[-1].order_was_void


def test_the_village_shares_the_fees_dead_or_alive_and_the_story_is_told(night):
    first, second = night.living("mafia")
    suspicious = night.living("villager")[0]
    night.night(**{suspicious: ("suspect", first)})
    night.lynch(first)
    night.night()
    entry = night.lynch(second)
    (game,) = night.state["games"]
    assert (game["ending"], game["role"]) == ("village-wins", night.roles)
    assert shillings(night) == {
        "mary": 1000,
        **{login: 990 if role == "mafia" else 1002 for login, role in night.roles.items()},
    }
    assert night.game.state["treasury"] == 6
    story = {it["title"]: it["lines"] for it in entry["events"][0]["story"]}
    assert list(story) == ["Gathering", "Day 1", "Night 1", "Day 2", "Night 2", "Day 3"]
    assert f"{suspicious} suspected {first}" in [line["text"] for line in story["Night 1"]]


def test_the_mafia_wins_as_half_of_the_living():
    village = open_village(5, fee=7)
    (gangster,), victims = village.living("mafia"), village.living("villager")
    village.lynch(victims[0])
    village.night(**{gangster: ("kill", victims[1])})
    village.lynch(victims[2])
    assert village.state["games"][0]["winners"] == [gangster]
    assert shillings(village)[gangster] == 1028


def test_a_player_who_is_silent_for_two_days_and_nights_is_removed(village):
    silent, by_day, by_night = village.living("villager")[:3]
    for _ in range(2):
        for login in set(village.living()) - {silent, by_night}:
            village.play(login, "remark", message="Here.")
        village.dawn(2)
        village.scribe()
        assert fate(village, silent) == "alive"
        village.game.play(village.sealed_text(by_night, b"garbage"))
        village.dawn()
        village.scribe()
    assert [login for login in village.roles if fate(village, login) != "alive"] == [silent]
    assert fate(village, silent) == "removed"
    assert village.state["players"][silent]["role"] == "villager"
    assert fate(village, by_day) == fate(village, by_night) == "alive"


def test_if_everyone_is_silent_nobody_wins(village):
    for ndays in (2, 1, 2, 1):
        village.dawn(ndays)
        village.scribe()
    assert village.state["games"][0]["ending"] == "deserted"
    assert set(shillings(village).values()) == {1000}


def test_the_manuals_vigilante_has_one_shot():
    game = Game(OPEN_2)
    game.play(recipe("games/mafia.md", "Add a role"))
    game.play("player: mary\nmove: apply\nchange: c1")
    village = open_village(9, game=game)
    (vigilante,), (first, second) = village.living("vigilante"), village.living("mafia")
    assert ("Bullets", "1") in village.knowledge(vigilante).figures
    village.lynch(village.living("villager")[0])
    victim = village.living("villager")[0]
    village.night(**{vigilante: ("shoot", first), second: ("kill", victim)})
    assert fate(village, first) == fate(village, victim) == "killed"
    village.lynch(village.living("villager")[0])
    assert own_verdict(village, vigilante, "shoot", target=second) == "cannot-pay"
    village.night(**{vigilante: ("shoot", second)})
    village.lynch(second)
    assert vigilante in village.state["games"][0]["winners"]


@pytest.mark.sampled
@pytest.mark.parametrize(("players", "code"), [(20, "too-long"), (8, None)])
def test_a_message_that_would_be_cut_is_refused_before_it_is_sealed(players, code):
    village = open_village(players)
    village.lynch(village.living("villager")[0])
    login, target = village.living("mafia")[0], village.living("villager")[0]
    message = "\N{CYRILLIC SMALL LETTER ZHE}" * 120
    assert own_verdict(village, login, "kill", target=target, message=message) == code
    assert own_verdict(village, login, "kill", target=target) is None


def test_someone_who_enters_too_early_or_names_no_game_is_told_what_to_do(game_2):
    early = game_2.refuse("player: bob\ngame: mafia\nmove: enter-game", "wrong-phase")
    assert early["reason"].endswith('Ask the Shelley to send "open-game".')
    nowhere = game_2.refuse("player: bob\nmove: enter-game", "unknown-move")
    assert nowhere["reason"].endswith('"game: mafia" or "game: diplomacy".')
