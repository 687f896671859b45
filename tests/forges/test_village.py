"""A village under the workflows, which are its Scribe and keep its deadlines."""

import pytest

from support.game import FOUND_2
from support.secrets import NAMES
from support.village_repo import (
    SECRET,
    follow,
    new_village,
    scribes_moves,
    to_github,
    workflows_of,
)
from support.workflows import set_date_back

PLAYERS = NAMES[:5]


@pytest.fixture
def village():
    village = new_village(FOUND_2)
    village.game.play(f"player: mary\nmove: autopilot\nroster: [{', '.join(PLAYERS)}]")
    return village


@pytest.fixture
def github(village, tmp_path, config):
    github = to_github(village, tmp_path)
    yield github
    github.close()


@pytest.mark.sweep
def test_the_workflows_run_a_village_and_tell_its_players(village, github):
    actions, issues = workflows_of(github), github.issues

    def send(texts, run=actions.issue_event):
        for login, text in texts.items():
            issues.open(login, text)
        done = run()
        assert done.ok and SECRET not in done.log + done.summary, done.log
        follow(village, github.bare)
        return {login: issues.news_for(login)[-1] for login in PLAYERS if issues.news_for(login)}

    def pass_a_day():
        (text,) = set_date_back(1).values()
        github.commit({f"moves/zz{village.game.ledger.nday}.yml": text})
        return actions.schedule()

    send({"mary": village.text("mary", "open-game", players=5, fee=10)})
    assert "whose secret is not here" in github.bot_comments(1)[0]
    issues.say(1, "mary", "/land")
    actions.settings["secrets.SCRIBE_SECRET"] = SECRET
    send({})
    news = send({login: village.with_key(login, "enter-game") for login in PLAYERS})
    assert all("Your notes have arrived" in news[it] and "It is Day" in news[it] for it in PLAYERS)

    village.read_roles()
    (mafia,), (lynched, killed, *others) = village.living("mafia"), village.living("villager")
    news = send({it: village.text(it, "accuse", target=lynched) for it in [killed, *others]})
    assert f"{lynched} was lynched" in news[lynched] and "sealed order" not in news[lynched]
    assert all("awaits your sealed order" in news[login] for login in village.living())

    # Only the Mafia sends an order, so the night lasts until its deadline.
    new_key = village.with_key(killed, "new-key")
    news = send({mafia: village.sealed(mafia, "kill", target=killed), killed: new_key})
    assert "If that was not you" in news[killed] and "Your notes open again" in news[killed]
    while village.state["phase"]["name"] == "night":
        news = send({}, pass_a_day)
    assert f"{killed} died in the night" in news[killed]

    news = send({login: village.text(login, "accuse", target=mafia) for login in others})
    assert all("The village wins" in news[login] for login in PLAYERS)
    assert scribes_moves(github.bare) == [
        *("commit-secret", "deal", "announce", "announce", "return-keys"),
        *("announce", "announce", "reveal-secret"),
    ]
