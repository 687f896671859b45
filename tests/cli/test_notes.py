"""A player's side of a game with secrets: their key, their notes and their orders."""

import json
import re
import stat

import pytest

from itlives.admin.keys import player_keys
from itlives.ledger.errors import CommandError
from support.game import FOUND_2
from support.repo import Repo
from support.secrets import NAMES, full_card_table
from support.village_repo import SECRET, add_remote, new_village, scribes_moves, to_repo

pytestmark = pytest.mark.usefixtures("config")

KEY = "0123456789abcdef" * 2


@pytest.fixture
def night(tmp_path):
    """The first night of a village of five, and its repository. Nobody has been lynched."""
    village = new_village().open(5, detective="yes", doctor="yes")
    village.dawn(2)
    village.scribe()
    return village, to_repo(village, tmp_path / "game")


@pytest.mark.parametrize(
    "typed", [KEY.upper(), f" {player_keys.in_groups(KEY)}\r\n", "-".join(KEY)]
)
def test_a_typed_key_may_have_spaces_dashes_and_capitals(typed):
    assert player_keys.parse(typed.replace("-", "\N{EN DASH}", 3)) == KEY


def test_the_play_pages_link_serves_as_a_key():
    assert player_keys.parse(f"https://mary.github.io/my-castle/play/bob/#key={KEY}\n") == KEY


@pytest.mark.parametrize("typed", ["", KEY[1:], f"{KEY}0", KEY.replace("a", "g")])
def test_the_error_for_a_mistyped_key_does_not_repeat_it(typed):
    with pytest.raises(CommandError, match=r"^A key has 32 [^0]*$"):
        player_keys.parse(typed)


def test_no_key_is_lost_to_a_later_one_or_to_a_write_that_was_cut_short(lobby, tmp_path):
    ledger, root = lobby.ledger, tmp_path / "game"
    player_keys.keep(ledger, "mafia", "bob", KEY, root)
    with player_keys.key_file(ledger).open("a") as file:
        file.write("mafia bob 0123")
    for login, key in (("bob", KEY[::-1]), ("bob", KEY), ("carol", "f" * 32)):
        player_keys.keep(ledger, "mafia", login, key, root)
    assert player_keys.find(ledger, "mafia", "bob") == [KEY, KEY[::-1]]
    assert player_keys.find(ledger, "cards", "bob") == []
    assert stat.S_IMODE(player_keys.key_file(ledger).stat().st_mode) == 0o600


@pytest.mark.sweep
def test_a_whole_village_is_played_by_commands_with_no_forge(tmp_path, config):
    marys = Repo.empty(tmp_path / "game")
    marys.commit({"moves/found.yml": FOUND_2})
    players = add_remote(marys).clone(tmp_path / "players")
    opening = marys.itlives("move", "open-game", "players=5", "fee=10", "--commit")
    assert "Warning [no-scribe-secret] Mafia will wait" in opening.stdout
    secret = marys.itlives("scribe", "secret").stdout.strip()
    assert "itlives scribe next" in marys.itlives("day").stderr  # A workflow might have a secret.
    marys.itlives("sync", "--no-build")

    def send(moves):
        for login, words in moves.items():
            players.itlives("move", *words.split(), f"player={login}", "--send")
        return marys.itlives("land", "--all", "--yes").stdout

    assert "announced the outcome of Gathering" in send(
        dict.fromkeys(NAMES[:5], "enter-game game=mafia")
    )
    players.git("pull", "-q")
    is_mafia = {
        login: "Role: mafia" in players.itlives("notes", "--player", login).stdout
        for login in NAMES[:5]
    }
    lynched, killed, *villagers, mafia = sorted(is_mafia, key=is_mafia.get)
    send(dict.fromkeys([killed, *villagers], f"accuse target={lynched}"))
    assert "phase: 2" in marys.git("log", "-p", "-G", "move: accuse").replace("'", "")
    wrong = marys.itlives("doctor", env={"SCRIBE_SECRET": "11" * 32}, expect=1)
    assert "not the secret that began game 1" in wrong.stdout
    orders = dict.fromkeys([killed, *villagers], f"suspect target={mafia}")
    assert f"{killed} died in the night" in send(orders | {mafia: f"kill target={killed}"})
    assert "The village wins" in send(dict.fromkeys(villagers, f"accuse target={mafia}"))

    assert scribes_moves(marys) == ["commit-secret", "deal", *["announce"] * 4, "reveal-secret"]
    assert marys.ledger().accounts[killed].balances["shillings"] == 1002
    history, (keys,) = marys.git("log", "-p", "--all"), config.glob("itlives/keys-*")
    assert not any(it in history for it in [secret, *keys.read_text().split()[2::3]])


@pytest.mark.sweep
def test_the_prompts_offer_only_the_orders_of_the_players_own_role(night):
    village, repo = night
    (doctor,), (mafia,) = village.living("doctor"), village.living("mafia")
    asked = repo.itlives("move", f"player={doctor}", "--commit", input=f"protect\n{doctor}\n")
    assert "say (" not in asked.stderr
    assert "Mafia: Protect" in asked.stderr and "Mafia: Name a Victim" not in asked.stderr
    assert "protect" not in (asked.stdout + repo.git("show")).lower()
    order = ("move", "kill", f"target={mafia}", f"player={doctor}")
    assert "[wrong-role]" in repo.itlives(*order, expect=1).stdout
    # A condition stays outside the seal, where it would show the role.
    order = ("move", "kill", f"target={doctor}", f"player={mafia}")
    assert "It is secret" in repo.itlives(*order, "only-if=role == mafia", expect=1).stdout
    assert "It would be public" in repo.itlives(*order, "say=Get them", expect=1).stdout
    assert repo.git("status", "--porcelain") == ""
    shown = repo.itlives("notes", "--player", mafia).stdout
    assert "Your role is mafia." in shown and "Your sealed order is awaited" in shown


@pytest.mark.sweep
def test_a_key_is_carried_to_another_device_or_replaced(night, tmp_path):
    village, repo = night
    (mafia,), victim = village.living("mafia"), village.living("doctor")[0]
    laptop = {"XDG_CONFIG_HOME": str(tmp_path / "laptop")}
    notes, kill = ("notes", "--player", mafia), ("move", "kill", f"target={victim}")
    refused = repo.itlives(*kill, f"player={mafia}", env=laptop, expect=2).stderr
    assert "--import-key" in refused and "new-key" in refused
    anothers = village.keys[victim]
    repo.itlives(*notes, "--import-key", input=anothers, env=laptop, expect=2)
    assert not (tmp_path / "laptop").exists()
    printed = repo.itlives(*notes, "--print-key").stdout
    repo.itlives(*notes, "--import-key", input=printed.upper(), env=laptop)
    assert repo.json(*notes, env=laptop)["secrets"][0] == {"title": "Role", "text": "mafia"}

    phone = {"XDG_CONFIG_HOME": str(tmp_path / "phone")}
    repo.itlives("move", "new-key", "game=mafia", f"player={mafia}", "--commit", env=phone)
    repo.itlives("day", env={"SCRIBE_SECRET": SECRET})
    assert "Your role is mafia." in repo.itlives(*notes, env=phone).stdout
    stale = json.loads(repo.itlives(*notes, "--json", env=laptop, expect=1).stdout)
    assert not stale["has_key"]


@pytest.mark.sweep
def test_a_workflow_is_shown_no_secret(night, tmp_path):
    village, repo = night
    env = {"GITHUB_OUTPUT": str(tmp_path / "output"), "SCRIBE_SECRET": SECRET}
    repo.git("config", "itlives.player", village.living("mafia")[0])
    for command in ("notes --print-key", "move", "move new-key game=mafia", "scribe read"):
        done = repo.itlives(*command.split(), env=env, expect=2)
        assert done.stdout == "" and "anyone can read a workflow's output" in done.stderr


@pytest.mark.sweep
def test_no_entry_is_written_unless_its_key_is_kept(tmp_path, config):
    village = new_village()
    village.play("mary", "open-game")
    village.scribe()
    repo, entering = (
        to_repo(village, tmp_path / "game"),
        ("move", "enter-game", "game=mafia", "player=bob"),
    )
    inside = {"XDG_CONFIG_HOME": str(repo.path)}
    assert "inside the repository" in repo.itlives(*entering, env=inside, expect=2).stderr
    repo.itlives(*entering, "--dry-run")
    assert repo.git("status", "--porcelain") == "" and not config.exists()


@pytest.mark.sweep
def test_a_card_is_chosen_from_a_hidden_hand_by_its_name(tmp_path):
    table = full_card_table()
    repo = to_repo(table, tmp_path / "game")
    hand, others = (
        re.findall(r"Card \d+", repo.itlives("notes", "--player", login).stdout)
        for login in ("alice", "bob")
    )
    asked = repo.itlives("move", "player=alice", "--commit", input="lay\n1\n\n")
    assert len(hand) == 5 and set(re.findall(r"Card \d+", asked.stderr)) == set(hand)
    assert "Card" not in asked.stdout + repo.git("show")
    repo.itlives("move", "lay", f"card={others[0]}", "player=alice", expect=1)
    new_key = ("move", "new-key", "player=bob", "--dry-run")
    assert (
        '"game=mafia", "game=diplomacy" or "game=tricks"' in repo.itlives(*new_key, expect=2).stderr
    )
    assert "game: tricks" in repo.itlives(*new_key, "game=tricks").stderr
