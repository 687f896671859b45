"""Playing a game with secrets on a Play page, through the engine's calls."""

import html
import json
import re
import secrets

import pytest

from support.browser_engine import PageEngine
from support.duties import scribes_reply, shelleys_panel
from support.game import FOUND, OPEN_2, Game
from support.secrets import NAMES, Village, full_card_table, open_village

SECRET = bytes(32).hex()
_OPEN_ORDERS = re.compile(r'il-offer--sealed" name="offer" data-offer="([^"]+)"(?![^>]* hidden)')
_COVERED = re.compile(r"<div[^>]* data-private.*?</div>|<details data-kept.*?</details>", re.S)


class Phone(PageEngine):
    """A player's page. By default it holds the key with which the driver entered them."""

    def __init__(self, driver, login, keys=None):
        super().__init__(driver.game.ledger, login)
        self.login, self.game = login, driver.name
        self.keys = [driver.keys[login]] if keys is None else keys

    def menu(self):
        return self.call("play.menu", login=self.login, player_keys=self.keys)

    def panel(self):
        self.menu()
        return html.unescape(self.call("secrets.panel", game=self.game))

    def orders(self):
        return _OPEN_ORDERS.findall(self.menu()["menu"])

    def form(self, move):
        self.menu()
        return self.call("play.form", game=self.game, move=move, given={})

    def choices(self, move):
        return re.findall(r'type="radio" name="\w+" value="([^"]+)"', self.form(move)["html"])

    def seal(self, move, **typed):
        self.menu()
        return self.call("sealed.seal", game=self.game, move=move, typed=typed)

    def carry_new_key(self, move):
        self.keys.append(secrets.token_hex(16))
        reply = self.call("secrets.seal_key", game=self.game, move=move, key=self.keys[-1])
        return self.text(reply["move"])

    def text(self, move):
        keys = {"player": self.login, "game": self.game, **move["keys"]}
        notes = keys.pop("notes", {}).get("yaml", "").replace("\n", "\n  ")
        lines = [f"{key}: {json.dumps(value)}" for key, value in keys.items()]
        return "\n".join([*lines, *([f"notes:\n  {notes}"] if notes else []), ""])

    def queue(self, text):
        draft = {"path": "moves/new.yml", "moves": [text]}
        return self.call("play.queue", login=self.login, handed=[], draft=draft)["draft"][0]


def at_night(players=8):
    village = open_village(players, detective="yes", doctor="yes")
    village.lynch(village.living("villager")[0])
    return village


@pytest.fixture(scope="module")
def night():
    """A village in its first night. Tests must not change it."""
    return at_night()


@pytest.mark.parametrize(
    ("role", "own"),
    [
        ("villager", []),
        ("mafia", ["kill"]),
        ("detective", ["investigate"]),
        ("doctor", ["protect"]),
    ],
)
def test_each_role_is_offered_its_own_orders_and_living_targets(night, role, own):
    phone = Phone(night, login := night.living(role)[0])
    assert phone.orders() == ["suspect", *own]
    assert f"<dt>Role</dt><dd>{role}</dd>" in phone.panel()
    order = phone.orders()[-1]
    assert phone.choices(order) == [it for it in night.living() if it != login or role == "doctor"]
    form = phone.form(order)
    assert not form["values"]
    assert 'name="say"' not in form["html"] and f"#move-{order}" not in form["html"]


def test_all_that_is_sent_or_left_uncovered_is_the_same_for_every_role(night):
    def public_parts(role, order, **keys):
        phone = Phone(night, login := night.living(role)[0])
        target = next(it for it in night.living() if it != login)
        move = phone.seal(order, target=target, **keys)["move"]
        assert phone.queue(phone.text(move)) is None
        shown = phone.panel() + phone.menu()["panels"] + phone.menu()["menu"]
        shown = re.sub("|".join(night.roles), "LOGIN", _COVERED.sub("", shown))
        return move["title"], {**move["keys"], "sealed": len(move["keys"]["sealed"])}, shown

    villager = public_parts("villager", "suspect")
    assert villager == public_parts("mafia", "kill", message="At dawn.")
    assert villager == public_parts("doctor", "protect")
    assert "Choose your order" in villager[2] and "Show my orders" in villager[2]


def test_an_order_of_another_role_is_not_sealed(night):
    reply = Phone(night, night.living("villager")[0]).seal("kill", target=night.living("mafia")[0])
    assert "Only the Mafia" in reply["fault"] and "move" not in reply


def test_the_dead_are_offered_nothing(night):
    (dead,) = set(night.roles) - set(night.living())
    assert Phone(night, dead).orders() == []
    assert "Fate: lynched" in Phone(night, dead).menu()["panels"]


def test_a_newcomers_first_move_is_still_to_join(night):
    assert re.search('data-offer="(.*?)"', Phone(night, "zoe", []).menu()["menu"])[1] == "join"


def test_without_the_key_only_what_needs_no_secret_is_offered(night):
    phone = Phone(night, night.living("mafia")[0], keys=[night.keys[night.living("doctor")[0]]])
    assert phone.orders() == ["suspect"]
    assert "can't read your latest note" in phone.form("suspect")["html"]
    assert "lacks your key" in phone.panel() and "Role" not in phone.panel()


@pytest.mark.parametrize(
    "write",
    [
        str.upper,
        lambda key: " " + " ".join(re.findall("....", key)) + "\n",
        lambda key: "\u2013".join(re.findall("........", key)),
        lambda key: f"https://example.org/play/alice/#key={key}",
    ],
)
def test_a_pasted_key_may_be_written_in_several_ways(night, write):
    typed = write(night.keys["alice"])
    reply = Phone(night, "alice", []).call("secrets.check_key", login="alice", typed=typed)
    assert reply["key"] == night.keys["alice"]


def test_a_wrong_key_is_refused(night):
    phone = Phone(night, "alice", [])
    for typed, news in ((night.keys["bob"], "not alice's key"), ("abc", "has 32 characters")):
        reply = phone.call("secrets.check_key", login="alice", typed=typed)
        assert news in reply["news"] and "key" not in reply


def test_a_browser_that_cannot_seal_can_still_read_notes(night):
    phone = Phone(night, "alice")
    phone.call("cipher.learn", question=["isUsable"], failure="It has no X25519.")
    assert "Your role is" in phone.panel()
    reply = phone.call("secrets.seal_key", game="mafia", move="new-key", key="0" * 32)
    assert reply == {"fault": "It has no X25519."}
    phone = Phone(night, "alice")
    phone.call("cipher.learn", question=["decrypt"], failure="It needs https.")
    assert "It needs https." in phone.panel()


def test_the_last_order_of_a_night_can_be_changed_until_it_is_sent():
    village = open_village(5)
    village.lynch(village.living("villager")[0])
    last, *others = village.living()
    for login in others:
        village.send(login, "suspect", target=last)
    phone = Phone(village, last)
    assert phone.queue(phone.text(phone.seal("suspect", target=others[0])["move"])) is None
    assert "suspect" in phone.orders() and "move" in phone.seal("suspect", target=others[1])


def test_a_player_enters_loses_their_key_and_gets_their_notes_back():
    village = Village(Game(OPEN_2))
    village.play("mary", "open-game", players=5, fee=7)
    village.scribe()
    phone = Phone(village, "zoe", [])
    text = village.text("zoe", "enter-game")[1:-1].replace(", ", "\n") + "\n"
    preview = phone.call("secrets.preview_with_key", game="mafia", move="enter-game", text=text)
    assert "7 shillings" in preview["html"] and not preview["isRefused"]
    entry = phone.carry_new_key("enter-game")
    assert phone.queue(entry) is None
    assert "has not landed yet" in phone.panel() and "data-copy-link" not in phone.panel()
    village.game.play(entry)
    village.enter(*NAMES[:4])
    village.scribe()
    first = Phone(village, "zoe", phone.keys)
    assert "Your role is" in first.panel()
    assert first.menu()["panels"].startswith('<div data-part="secrets-mafia"')
    assert re.findall('data-offer="(.*?)"', first.menu()["menu"])[4] == "accuse"

    second = Phone(village, "zoe", [])
    replacing = second.carry_new_key("new-key")
    assert second.queue(replacing) is None
    assert "Your new key has not landed yet" in second.panel()
    village.game.play(replacing)
    assert "once the Scribe has answered" in Phone(village, "zoe", second.keys).panel()
    village.scribe()
    third = Phone(village, "zoe", second.keys)
    assert "has landed already" in third.queue(replacing)  # It was copied into a file of its own.
    assert "Your role is" in third.panel() and "once the Scribe" not in third.panel()
    old = Phone(village, "zoe", first.keys)
    assert "can't open your newer notes" in old.panel()
    assert "replaced" in old.call("secrets.check_key", login="zoe", typed=first.keys[0])["news"]


@pytest.mark.sweep
def test_a_card_is_chosen_from_a_hidden_hand():
    table = full_card_table()
    hands = [Phone(table, login).choices("lay") for login in NAMES[:4]]
    assert len({card for hand in hands for card in hand}) == 20
    phone = Phone(table, "alice")
    assert len(re.findall(r"Card \d+", phone.panel())) >= 5
    assert "move" not in phone.seal("lay", card=hands[1][0])
    table.game.play(phone.text(phone.seal("lay", card=hands[0][2])["move"]))
    table.dawn(2)
    table.scribe()
    reply = phone.call("secrets.check_key", login="alice", typed=table.keys["alice"])
    assert "your key for Tricks" in reply["news"]
    assert Phone(table, "alice").choices("lay") == [*hands[0][:2], *hands[0][3:]]
    for _ in range(4):
        table.dawn(2)
        ending = table.scribe()
    assert re.search(r"alice moved the Card \d+ \(t\d+\) to alice's Table", str(ending["events"]))


# The Scribe and the Shelley.


class PersonAsScribe(Village):
    """A village whose Scribe, zoe, takes each step on her Play page."""

    def __init__(self, found=OPEN_2):
        super().__init__(Game(found))
        self.steps = []
        self.play("mary", "restart-phase", scribe="zoe", reason="I want to play.")

    def scribe(self, until=None):
        while (contest := self.duties.contest()) and contest.next_command() not in (None, until):
            phone = Phone(self, "zoe", [])
            move = scribes_reply(phone, "mafia", SECRET)["move"]
            assert phone.queue(text := phone.text(move)) is None
            assert "Nothing is due" in scribes_reply(phone, "mafia", SECRET)["fault"]
            assert self.game.settle(text)["status"] == "played"
            self.steps.append(move["keys"]["move"])


@pytest.mark.sweep
def test_a_person_takes_every_step_of_the_scribe():
    village = PersonAsScribe().open(5)
    village.game.play(village.with_key("bob", "new-key"))
    village.scribe()
    village.lynch(village.living("mafia")[0])
    steps = "commit-secret deal announce return-keys announce reveal-secret"
    assert village.steps == steps.split()
    assert village.state["games"][-1]["ending"] == "village-wins"


def test_the_scribe_works_only_from_the_published_state():
    village = open_village(5)
    village.play("mary", "restart-phase", scribe="zoe", reason="Why not?")
    village.scribe()
    phone = Phone(village, "zoe", [])
    for login in village.living()[1:4]:
        accusation = village.text(login, "accuse", target="alice")
        phone.session.outlook = phone.session.outlook.then(accusation)
        village.game.play(accusation)
    assert "Nothing is due" in scribes_reply(phone, "mafia", SECRET)["fault"]
    phone = Phone(village, "zoe", [])
    assert "not the secret" in scribes_reply(phone, "mafia", "11" * 32)["fault"]
    assert scribes_reply(phone, "mafia", SECRET)["move"]["keys"]["move"] == "announce"
    phone.session.unpushed_freezes = ["mafia"]
    assert "has not been pushed" in scribes_reply(phone, "mafia", SECRET)["fault"]


def test_a_new_scribe_is_warned_before_another_secret_voids_the_game():
    village = open_village(5)
    village.play("mary", "restart-phase", scribe="zoe", reason="Why not?")
    phone = Phone(village, "zoe", [])
    assert "data-confirm" not in phone.call("scribe.work", game="mafia", secret=SECRET)
    assert "data-confirm" in phone.call("scribe.work", game="mafia", secret="11" * 32)
    assert "not the secret" in phone.call("scribe.check_secret", game="mafia", secret="11" * 32)


def test_the_shelley_is_offered_a_village_and_told_of_a_missing_secret():
    village = Village(Game(OPEN_2))
    assert "game=mafia&move=open-game" in shelleys_panel(village.game.ledger)[0]
    assert "Mafia" not in shelleys_panel(Game(FOUND).ledger)[0]
    village.play("mary", "open-game")
    assert "SCRIBE_SECRET" in shelleys_panel(village.game.ledger)[0]
    village.scribe()
    assert "Mafia" not in shelleys_panel(village.game.ledger)[0]


@pytest.mark.sweep
def test_a_long_game_repeats_few_calls():
    village = long_village()
    phone = Phone(village, village.living()[0])
    assert "Your role is" in phone.panel() and phone.repeats == 1

    village.accuse_together(village.living("mafia")[0])
    scribe = Phone(village, "zoe", [])
    announcement = scribe.text(scribes_reply(scribe, "mafia", SECRET)["move"])
    assert scribe.queue(announcement) is None and scribe.repeats <= 3
    village.game.play(announcement)
    scribe = Phone(village, "zoe", [])
    reveal = scribe.text(scribes_reply(scribe, "mafia", SECRET)["move"])
    assert scribe.queue(reveal) is None and scribe.repeats <= 22
    assert scribe.session.now.games["mafia"].state.world.contests[-1]["ending"] == "village-wins"


def long_village():
    """Return 20 players after 15 phases, with one of the Mafia alive. The Scribe is zoe."""
    village = Village(Game(OPEN_2))
    village.play("mary", "restart-phase", scribe="zoe", reason="I want to play.")
    village.open(20)
    for day in range(7):
        village.lynch(village.living("mafia" if day < 4 else "villager")[0])
        village.night()
    return village
