"""Moves that are sent as issues to a real Gitea: what may land, and what must not."""

import time
from concurrent.futures import ThreadPoolExecutor

from itlives.forges.inbox.request import MAX_PER_ACCOUNT
from support.gitea import GiteaGame, wait_until
from support.kill_points import kill_points
from support.pulls import move
from support.rumble import SECRET
from support.rumble_repo import NEW_DAY, match_files

LOOT, LEAVE = move("alice", "loot"), move("alice", "leave")
EVERYONE = {"moves/auto.yml": move("mary", "autopilot\neveryone: yes")}


def test_a_move_gets_its_verdict_lands_on_land_and_is_told_its_outcome(hosted):
    number = hosted.send("alice", f"Here goes!\n\n```yaml\n{LOOT}```".replace("\n", "\r\n"))
    hosted.sync(), hosted.sync()
    (verdict,) = hosted.replies(number)
    assert "The check passes" in verdict and "slimy tentacles" in verdict
    assert hosted.played() == []

    hosted.say(number, "mary", "/land\r\n\r\nOn Monday, clerk wrote:\r\n> The check passes")
    hosted.sync()
    _, outcome = hosted.replies(number)
    (loot,) = (entry for entry in hosted.repo.ledger().entries if entry.move == "loot")
    assert f"d10 = {loot.dice[0].value}," in outcome and hosted.state(number) == "closed"
    assert (hosted.repo.path / loot.path).read_bytes() == LOOT.encode()
    assert len(hosted.repo.git("log", "-1", "--format=%P", loot.commit).split()) == 2

    hosted.edit(number, "alice", state="open", body=f"{LEAVE}\nFile: moves/again.yml")
    hosted.say(number, "mary", "/land")
    hosted.sync()
    assert (hosted.played(), hosted.state(number)) == (["alice loot"], "closed")
    assert len(hosted.replies(number)) == 2


def test_only_her_own_fresh_unedited_land_counts(hosted):
    number = hosted.send("alice", LOOT)
    hosted.say(number, "mary", "/land")  # There is no verdict yet.
    hosted.sync(), hosted.sync()
    for login, text in [
        ("bob", "/land"),
        ("alice", "/land"),
        ("clerk", "/land"),
        ("mary", "> /land"),
        ("mary", "```\n/land\n```"),
        ("mary", "    /land"),
        ("mary", "Not yet.\n/land"),
        ("mary", "/land tomorrow, perhaps"),
        ("mary", "/landing"),
    ]:
        hosted.say(number, login, text)
    edited = hosted.say(number, "mary", "Hello.")
    hosted.call("clerk", "PATCH", f"/issues/comments/{edited}", body="/land")
    hosted.sync()
    assert hosted.played() == [] and len(hosted.replies(number)) == 1
    hosted.say(number, "mary", "/Land ")
    hosted.sync(login="mary")  # Her own token works too, and accepts clerk's verdict.
    assert hosted.played() == ["alice loot"]


def test_an_edit_needs_a_new_verdict_and_a_new_land(hosted):
    before, after, undone = (hosted.send("alice", LOOT) for _ in range(3))
    hosted.sync()
    hosted.edit(before, "alice", body=LEAVE)
    hosted.edit(undone, "alice", body=move("alice", "intimidate"))
    for number in (before, after, undone):
        hosted.say(number, "mary", "/land")
    hosted.edit(after, "alice", body=LEAVE)
    hosted.edit(undone, "alice", body=LOOT)
    hosted.sync(), hosted.sync()
    assert hosted.played() == []
    assert [len(hosted.replies(number)) for number in (before, after, undone)] == [2, 2, 2]
    hosted.say(after, "mary", "/land")
    hosted.sync()
    assert hosted.played() == ["alice leave"]


def test_a_land_that_fails_is_answered_and_does_not_wait_for_the_move_to_become_legal(hosted):
    number = hosted.send("carol", move("carol", "loot"))
    hosted.sync()
    hosted.say(number, "mary", "/land")
    hosted.sync()
    hosted.commit({"moves/c.yml": move("carol", "join")})
    hosted.sync()
    first, second = hosted.replies(number)
    assert "fails" in first and "passes" in second and hosted.played() == ["carol join"]


def test_what_is_not_its_authors_move_never_lands(hosted):
    hosted.commit(EVERYONE)
    forged = hosted.send("bob", LEAVE)
    altered, restored = hosted.send("alice", LOOT), hosted.send("alice", LOOT)
    hosted.edit(altered, "mary", body=LEAVE)
    hosted.edit(restored, "clerk", body=LEAVE)
    hosted.edit(restored, "alice", body=f"{LEAVE}\n")
    prose = hosted.send("alice", "It is hard to find.", "Move the Market to the front page?")
    question = hosted.send("alice", LEAVE, "Is this how I leave?")
    deleted, closed = hosted.send("alice", LEAVE), hosted.send("alice", LEAVE)
    hosted.call("mary", "DELETE", f"/issues/{deleted}")
    hosted.edit(closed, "alice", state="closed")
    hosted.sync()
    for number in (forged, altered, restored, prose, question):
        hosted.say(number, "mary", "/land")
    hosted.sync()
    assert hosted.played() == [] and hosted.replies(question) == []
    assert 'Edit the issue, and write "player: bob"' in hosted.replies(forged)[0]
    assert "pull request" not in hosted.replies(forged)[0]
    assert all("other than its author" in hosted.replies(it)[0] for it in (altered, restored))
    assert "change its title" in hosted.replies(prose)[0] and hosted.state(prose) == "open"


def test_in_a_private_repository_a_changed_body_is_not_trusted(gitea, tmp_path):
    hosted = GiteaGame(gitea, tmp_path, private=True)
    kept, changed, early = (hosted.send("alice", LOOT) for _ in range(3))
    time.sleep(2.1)  # Gitea's times are in whole seconds.
    hosted.edit(early, "mary", body=LEAVE)
    hosted.sync()
    hosted.edit(changed, "mary", body=LEAVE)
    hosted.sync()
    for number in (kept, changed, early):
        hosted.say(number, "mary", "/land")
    hosted.sync()
    assert hosted.played() == ["alice loot"]
    assert all("Send the Move in a new issue" in hosted.replies(it)[-1] for it in (changed, early))


def test_a_file_that_is_sent_twice_plays_once_and_a_stolen_path_stops_nothing(hosted):
    hosted.commit(EVERYONE)
    path = "\nFile: `moves/x-0123456789ab.yml`"
    first, second = (hosted.send("bob", move("bob", "loot") + path) for _ in range(2))
    hosted.send("alice", LOOT + path)
    hosted.sync()
    assert hosted.played() == ["bob loot", "alice loot"]
    assert hosted.state(first) == "closed" and "already landed" in hosted.replies(second)[0]


def test_the_autopilot_admits_account_holders_at_once_and_newcomers_after_their_first_move(hosted):
    hosted.commit(EVERYONE)
    known = hosted.send("alice", LOOT)
    joins, loots = (hosted.send("carol", move("carol", name)) for name in ("join", "loot"))
    hosted.sync()
    assert hosted.played() == ["alice loot"] and "looted" in hosted.replies(known)[0]
    hosted.say(joins, "mary", "/land")
    hosted.sync()
    assert hosted.played()[1:] == ["carol join", "carol loot"] and hosted.state(loots) == "closed"


def test_move_send_judges_against_the_present_game_and_sends_signed_moves(hosted, keys, tmp_path):
    clone = hosted.clone("carols")
    hosted.commit(EVERYONE | {"moves/c.yml": move("carol", "join")})
    assert "may be stale" in clone.itlives("move", "loot", "player=carol", expect=1).stderr
    clone.git("remote", "set-url", "origin", hosted.url.replace("/mary/", "/carol/"))  # A fork.
    env = hosted.env("carol") | {"ITLIVES_KEY": str(keys.alice.path)}
    for words in (["register-key", f"key={keys.alice.path}"], ["loot", "say=```\n@bob"]):
        sent = clone.itlives("move", *words, "player=carol", "--send", env=env)
        assert f"Sent as {hosted.url}/issues/" in sent.stdout
        hosted.sync()
    (download := tmp_path / "a.yml").write_bytes(b"player: carol\r\nmove: intimidate")
    clone.itlives("sign", "--send", download, env=env)
    unsigned = hosted.send("carol", move("carol", "leave"))
    hosted.sync()
    entries = [entry for entry in hosted.repo.ledger().entries if entry.player == "carol"]
    assert [entry.signed for entry in entries] == [None, "key", "key", "key"]
    assert "itlives sign --send" in hosted.replies(unsigned)[0]
    assert clone.git("status", "--porcelain") == ""


def test_players_text_mentions_nobody(hosted):
    hosted.commit(EVERYONE)
    moves = move("alice", 'name-creature\nname: "@carol [@carol](x) #1"', "attack\ntarget: bob")
    attack = hosted.send("alice", f"```\n{moves}```")
    hosted.send("alice", "```\n" + move("alice", 'loot\n"@carol": 1') + "```")
    hosted.sync()
    assert "@carol" in hosted.replies(attack)[0]
    wait_until(lambda: "News for bob" in hosted.notified("bob"))
    assert hosted.notified("carol") == [] and hosted.notified("bob") == ["News for bob"]


def test_a_flood_from_one_account_holds_up_nobody_and_each_issue_is_answered(hosted):
    # Gitea lists at most 50 issues on a page, so these take two pages.
    flood = [hosted.send("carol", move("carol", f"junk{n}")) for n in range(55)]
    hosted.commit(EVERYONE)
    honest = hosted.send("alice", LOOT)

    def answered():
        pages = (f"/issues?state=open&created_by=carol&limit=50&page={n}" for n in (1, 2))
        return sum(it["comments"] for page in pages for it in hosted.call("mary", "GET", page))

    hosted.sync()
    assert (hosted.state(honest), answered()) == ("closed", MAX_PER_ACCOUNT)
    for _ in range(len(flood) // MAX_PER_ACCOUNT):
        hosted.sync()
    assert answered() == len(flood) and hosted.played() == ["alice loot"]


def test_two_syncs_at_once_play_and_say_everything_once(hosted):
    hosted.commit(EVERYONE)
    numbers = [hosted.send("alice", move("alice", "attack\ntarget: bob"))]
    numbers += [hosted.send("carol", move("carol", "join"))]
    clones = [hosted.repo, hosted.repo, hosted.clone("second")]
    with ThreadPoolExecutor() as pool:
        options = {"env": hosted.env(), "fresh": True}
        list(pool.map(lambda clone: clone.itlives("sync", "--no-build", **options), clones))
    hosted.sync()
    assert hosted.played() == ["alice attack"] and len(hosted.news_for("bob")) == 1
    assert [len(hosted.replies(number)) for number in numbers] == [1, 1]


def test_while_the_forge_is_down_nothing_is_lost(hosted):
    number = hosted.send("alice", LOOT)
    hosted.sync()
    hosted.say(number, "mary", "/land")
    hosted.gitea.stop()
    try:
        assert hosted.url in hosted.sync(expect=2).stderr
    finally:
        hosted.gitea.start()
    hosted.sync()
    assert hosted.played() == ["alice loot"] and hosted.state(number) == "closed"


def test_after_a_kill_at_any_git_step_the_next_run_finishes_the_work(hosted, tmp_path):
    hosted.commit(EVERYONE)
    hosted.sync()
    steps = []
    for count, (env, was_killed) in enumerate(kill_points(tmp_path), 1):
        number = hosted.send("alice", move("alice", f"name-creature\nname: No. {count}"))
        hosted.sync(env=env, expect=None)
        hosted.sync()
        assert hosted.played() == ["alice name-creature"] * count
        assert len(hosted.replies(number)) == 1 and hosted.state(number) == "closed"
        if not was_killed():
            break
        steps += was_killed()
    assert {"commit-tree", "push", "apply", "update-ref"} == set(steps)


def test_a_wrong_token_is_named_and_a_right_one_serves_every_command(hosted):
    assert "refused the token" in hosted.sync(env={"FORGE_TOKEN": "stale"}, expect=2).stderr
    words = ("move", "loot", "player=alice", "--send")
    assert "token is bob's" in hosted.repo.itlives(*words, env=hosted.env("bob"), expect=2).stderr
    link = hosted.repo.itlives(*words, expect=2).stdout.splitlines()[-1]
    assert link.startswith(f"{hosted.url}/issues/new?title=Move%3A%20loot&body=")
    assert "and pushed" in hosted.repo.itlives("day", env=hosted.env("mary")).stderr


def test_sealed_orders_travel_by_issue_and_the_heroes_are_called_back(hosted):
    days = {f"moves/s{n}.yml": NEW_DAY for n in range(3)}
    hosted.commit(EVERYONE | match_files("alice", "bob", automatic="yes", lots=0) | days)
    assert "no-scribe-secret" in hosted.repo.itlives("doctor", "--offline").stdout
    hosted.sync()
    assert "secret" in hosted.news_for("mary")[0]
    hosted.sync(env={"SCRIBE_SECRET": SECRET})
    assert "awaits your orders for Round 1" in hosted.news_for("bob")[-1]
    for login, orders in (("alice", "attack=bob:64"), ("bob", "defense=40")):
        words = ("move", "allocate", f"player={login}", orders, "--send")
        number = hosted.repo.itlives(*words, env=hosted.env(login)).stdout.rpartition("/")[2]
        body = hosted.call("mary", "GET", f"/issues/{number.strip()}")["body"]
        assert "sealed:" in body and orders.partition("=")[0] not in body
    hosted.sync(env={"SCRIBE_SECRET": SECRET})
    assert "bob lost 24 Energy" in hosted.news_for("bob")[-1]
