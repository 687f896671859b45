"""Who is told of what: the events that concern a player, and what the games wait for."""

from itlives.games.alerts import NDAYS_OF_NEWS, list_alerts
from itlives.rules import limits
from support.pulls import move
from support.rumble import RumbleDriver
from support.secrets import open_village
from support.tournament import Tournament

NEW_DAY = move("mary", "new-day")


class Listener:
    """Collects what each player is told, as the threads do: every key only once."""

    def __init__(self, game):
        self._game, self._told = game, set()
        self.news()

    def news(self):
        found = {}
        for alert in list_alerts(self._game.ledger):
            if (alert.login, alert.key) not in self._told:
                self._told.add((alert.login, alert.key))
                found[alert.login] = f"{found.get(alert.login, '')}{alert.text}\n"
        return found


def test_an_attack_and_a_sale_are_news_to_the_other_player_for_a_few_ndays(game):
    game.decree("bob", "grant: wheel")
    game.play(move("bob", "sell\npart: wheel\nprice: 3"))
    listener = Listener(game)
    bought = game.play(move("alice", "buy\npart: wheel\nprice: 3"))["sentence"]
    game.play(move("alice", "loot"))
    game.play(move("mary", "bind\ntarget: alice\nid: 7"))
    game.refuse(move("carol", "attack\ntarget: alice"), "not-in-game")
    assert listener.news() == {"bob": f"{bought}\n"}
    game.play(move("alice", "attack\ntarget: bob"))
    assert "alice attacked bob" in listener.news().pop("bob")
    for _ in range(NDAYS_OF_NEWS):
        game.play(NEW_DAY)
    assert listener.news() == {} and list_alerts(game.ledger)
    game.play(NEW_DAY)
    assert list_alerts(game.ledger) == []


def test_a_change_calls_the_shelley_and_its_decision_calls_its_author(game):
    listener = Listener(game)
    game.play(move("alice", "propose\ntitle: Rents\ntext: Pay."))
    assert listener.news() == {"mary": 'Change c1, "Rents", waits for your "apply" or "delete".\n'}
    game.play(move("mary", "delete\nchange: c1"))
    assert listener.news() == {"alice": 'mary deleted Change c1, "Rents".\n'}


def test_a_win_is_told_to_the_rounds_players_but_no_bot_and_the_shelley_is_asked_for_more(game):
    game.play(move("mary", "seat\nstrategy: stitcher"))
    game.join("stitcher_bot")
    listener = Listener(game)
    game.play(move("mary", "end-round\nwinners: alice"))
    news = listener.news()
    assert news.keys() == {"alice", "bob", "mary"}
    assert "alice was awarded" in news["bob"] and "No Round is running" in news["mary"]
    game.start()
    assert "mary" not in {alert.login for alert in list_alerts(game.ledger)}


def test_rumble_tells_who_is_awaited_the_deadline_and_who_was_outbid():
    driver = RumbleDriver().open("alice", "bob")
    driver.play("alice", "adopt-power", power="Gathering Storm")
    listener = Listener(driver.game)
    driver.begin()
    news = listener.news()
    assert news.keys() == {"alice", "bob"} and "awaits your orders for lot 1" in news["bob"]
    driver.order("alice", {"bid s1": 5})
    driver.wait(1)
    assert listener.news() == {}
    driver.wait(1)
    (deadline,) = listener.news().items()
    assert deadline[0] == "bob" and "tomorrow" in deadline[1]
    driver.order("bob", {"bid s1": 3})
    assert "itlives scribe freeze" in listener.news()["mary"]
    driver.close()
    assert "Gathering Storm" in listener.news()["bob"]


def test_sourcery_tells_whose_turn_it_is_and_when_the_duel_can_be_claimed():
    tournament = Tournament(alice=0, bob=0)
    tournament.agree("alice", "bob")
    listener = Listener(tournament.game)
    tournament.pass_turn("alice")
    assert listener.news() == {"bob": 'Duel 1 against alice awaits your "begin-turn".\n'}
    tournament.new_day(), tournament.new_day()
    assert "claim the win tomorrow" in listener.news()["bob"]
    tournament.new_day()
    assert listener.news().keys() == {"alice"}


def test_only_edition_2s_autopilot_admits_everyone_with_an_account(game, game_2):
    everyone = move("mary", "autopilot\neveryone: yes\nroster: dave")
    game.refuse(everyone, "unknown-key")
    assert "dave and every known player" in game_2.play(everyone)["sentence"]
    admitted = [it for it in ("alice", "carol", "dave") if game_2.ledger.is_on_autopilot(it)]
    assert admitted == ["alice", "dave"] and game_2.state["autopilot_everyone"]
    game_2.play(move("mary", "autopilot"))
    assert not game_2.ledger.is_on_autopilot("alice")


def test_a_village_tells_every_role_the_same_and_each_player_of_its_end():
    village = open_village(7, detective="yes", doctor="yes")
    listener, (mafia,) = Listener(village.game), village.living("mafia")
    lynched = village.living("villager")[0]
    village.accuse_together(lynched)
    listener.news()
    village.scribe()
    news = listener.news()
    (for_the_living,) = {news[login] for login in village.living()}
    assert "Your notes have arrived" in for_the_living and "sealed order" in for_the_living
    assert f"{lynched} was lynched" in news[lynched] and "sealed order" not in news[lynched]

    village.game.play(village.with_key(mafia, "new-key"))
    assert "If that was not you" in listener.news()[mafia]
    village.play("mary", "abandon-game", reason="Enough.")
    village.scribe()
    news = listener.news()
    assert all("Abandoned" in news[login] for login in village.roles)


def test_every_player_is_told_that_a_village_is_void():
    village = open_village(5)
    village.lynch(village.living("villager")[0])
    listener = Listener(village.game)
    village.dawn(2 + limits.SCRIBE_NDAYS)
    news = listener.news()
    assert all("became void" in news[login] for login in village.roles)


def test_an_offer_is_told_once(game_2):
    game_2.play("player: alice\ngame: chess\nmove: challenge\ntarget: bob")
    (alert,) = (it for it in list_alerts(game_2.ledger) if it.login == "bob" and "Chess" in it.text)
    assert alert.form_link == "?game=chess&move=accept&target=alice"
