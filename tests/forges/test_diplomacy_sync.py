"""Diplomacy with no work for the Shelley: `sync` does it all."""

import pytest

from support.beacons import DRAND
from support.diplomacy import PLAYERS, DiplomacyDriver
from support.diplomacy_forge import HostedDiplomacy
from support.game import FOUND, FOUND_2
from support.github import GitHub
from support.keys import registering
from support.pulls import move
from support.repo import Repo
from support.village_repo import SECRET

pytestmark = [pytest.mark.sweep, pytest.mark.usefixtures("config", "home")]


@pytest.fixture
def forge(tmp_path):
    github = GitHub(tmp_path / "github")
    yield github
    github.close()


def assert_nothing_leaked(game, sealed_by):
    key = game.duties.contest().private_key(game.secret)
    orders = [opened.orders.get("orders") for opened in game.duties.read_orders(key)]
    assert len(orders) == sealed_by
    published = game.published()
    assert [it for it in (SECRET, key, *orders) if it and it in published] == []


def test_sync_deals_closes_phases_calls_people_and_hands_over_an_abandoned_power(forge):
    game = HostedDiplomacy(forge)
    entries = {
        login: game.text(login, "enter-game", powers=power) for login, power in PLAYERS.items()
    }
    game.sync(**entries, carol=move("carol", "join"))
    assert 'SCRIBE_SECRET is not set. "itlives scribe secret"' in game.news_for("mary")
    game.actions.settings["secrets.SCRIBE_SECRET"] = SECRET

    game.pass_days(3)
    assert game.awaited == ["alice", "bob"]
    assert all("Spring in Diplomacy awaits your" in game.news_for(it) for it in PLAYERS)
    game.sync(alice=game.sealed("alice", "orders", orders="A par - gas, F bre H"))
    assert_nothing_leaked(game, sealed_by=6)

    game.pass_days(3)
    assert "A gas" in game.units("france") and game.awaited == ["alice", "bob"]
    game.sync(alice=game.sealed("alice", "orders"))
    game.pass_days(3)
    assert game.subgame.seats["germany"] == "germany_bot"
    assert "Germany passed from bob to germany_bot" in game.news_for("bob")
    assert "Germany" in game.news_for("carol") and "take-over" in game.news_for("carol")
    # Only bots had builds, and the run that began those also finished them.
    assert (game.subgame.year, game.phase, game.awaited) == (1902, "spring", ["alice"])

    game.sync(carol=game.text("carol", "take-over", power="germany"))
    assert "Spring in Diplomacy awaits your" in game.news_for("carol")
    game.sync(**{login: game.sealed(login, "orders") for login in ("alice", "carol")})
    assert game.phase in ("spring-retreats", "fall")
    ledger = game.game.ledger
    assert {entry.status for entry in ledger.entries} == {"played"}
    assert not any(forge.issues.news_for(bot) for bot in ledger.bots)


def test_with_drands_dice_a_shelley_who_signs_is_told_early_whom_to_name(
    forge, keys, relays, clock
):
    game = HostedDiplomacy(forge, FOUND_2 + DRAND.removeprefix(FOUND))
    game.actions.env = clock.env
    secrets = {"SCRIBE_SECRET": SECRET, "CLERK_KEY": keys.clerk.path.read_text()}
    game.actions.settings |= {f"secrets.{name}": value for name, value in secrets.items()}

    def sign(name, *texts):
        clone, text = forge.clone(), "\n---\n".join(texts)
        clone.commit(keys.mary.signed(f"moves/{name}.yml", text), env=clock.dated())
        clone.git("push", "-q")

    sign("key", registering("mary", keys.mary, recovery=keys.recovery, clerk=keys.clerk))
    game.sync(**{login: game.text(login, "enter-game", powers="france") for login in PLAYERS})
    assert '"automatic: yes" and a "scribe" who has no key' in game.news_for("mary")
    restart = {"scribe": "scribe_bot", "automatic": "yes", "reason": "As told."}
    sign("scribe", game.text("mary", "restart-phase", **restart), game.text("mary", "start-game"))
    game.sync()
    assert game.awaited == ["alice", "bob"] and relays[0].asked  # A beacon settled the clash.
    orders = dict.fromkeys(PLAYERS, "") | {game.subgame.seats["france"]: "A par - gas"}
    game.sync(**{login: game.sealed(login, "orders", orders=it) for login, it in orders.items()})
    assert "A gas" in game.units("france") and game.awaited == ["alice", "bob"]
    assert_nothing_leaked(game, sealed_by=5)
    assert {entry.status for entry in game.game.ledger.entries} == {"played"}


def test_land_lets_a_new_caretaker_close_the_phase(tmp_path):
    driver = DiplomacyDriver().begin()
    for login in set(driver.duties.contest().awaited) - {"bob"}:
        driver.send(login, "orders")
    repo = Repo.empty(tmp_path / "game")
    repo.commit({name: text for files in driver.game.landed for name, text in files.items()})
    repo.branch("bob", {"moves/leave.yml": driver.text("bob", "leave-game")})
    repo.itlives("land", "bob", "--actor", "bob", env={"SCRIBE_SECRET": SECRET})
    assert repo.json("state")["diplomacy"]["phase"]["name"] == "fall"
