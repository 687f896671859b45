"""Edition 2 corrects common typing mistakes, and never changes a player's own words."""

import json
from random import Random

import pytest

from itlives.games import editions
from support.game import OPEN, OPEN_2, Game

NAME = "player: alice\nmove: name-creature\nname: Igor\n"
COLON, COMMA, ZOMBIE = "\uff1a", "\uff0c", "\U0001f9df"


def game_with_round(found):
    game = Game(found)
    game.play("player: mary\nmove: start-round\nwin: gold >= 100000")
    game.play("player: alice\nmove: join")
    game.play("player: bob\nmove: join")
    return game


@pytest.fixture
def game():
    return game_with_round(OPEN_2)


MISTYPED = [
    NAME.replace(":", COLON),
    NAME.replace(": ", COLON),
    NAME.replace(": ", f" {COLON}\u3000"),
    NAME.replace("name: ", f"name{COLON}"),
    f"- {NAME}".replace(": ", COLON).replace("\n", "\n  "),
    f"{{player{COLON}alice{COMMA}move{COLON}name-creature{COMMA} name{COLON}Igor}}",
    f"```yaml\n{NAME}```\n",
    f"```\n{NAME}```",
    f"~~~ yml\n{NAME}~~~",
    f"````YAML\r\n{NAME}````.\n\n",
    f"# From the chat\n```yaml\n{NAME}```",
    f"```yaml\n{NAME}",
    "  ```yaml\n  " + NAME.replace("\n", "\n  ") + "```",
    f"```{NAME.strip()}```",
    f"```yaml\n{NAME.strip()}```",
    "`{player: alice, move: name-creature, name: Igor}`",
    "name: Igor\nplayer: alice\nmove: name-creature.",
    "name: Igor\nmove: name-creature\nplayer: @alice. ",
    "name: Igor\nplayer: alice\nmove: name-creature\u3002",
    'name: Igor\nplayer: alice\nmove: "name-creature".',
    "name: Igor\nplayer: alice\nmove: \u201cname-creature\u201d.",
    NAME.replace("Igor", '"Igor".'),
    NAME + "game: It Lives!.",
    NAME + "only-if: gold >= 1.",
    NAME + "only-if: min\uff08gold\uff0c \uff15\uff09 \uff1e 1",
    "{player: alice, move: name-creature, name: Igor}.",
    "{player: alice,\n move: name-creature, name: Igor}.\n",
    f"```yaml\nname{COLON}Igor\nplayer{COLON} alice\nmove{COLON}name-creature.\n```",
]


@pytest.mark.parametrize("text", MISTYPED)
def test_a_mistyped_file_plays_as_the_clean_file_does(game, text):
    game.play(text.encode())
    assert game.player("alice")["creature"]["name"] == "Igor"


@pytest.mark.parametrize("text", [text for text in MISTYPED if "game:" not in text])
def test_edition_1_still_refuses_a_mistyped_file(text):
    assert game_with_round(OPEN).send_all(text.encode())[0]["status"] == "refused"


@pytest.mark.parametrize(
    "last_line",
    ["part: wheel\nprice: 30.", "price: \uff13\uff10\npart: wheel.", "part: wheel.\nprice: 30."],
)
def test_a_full_stop_after_a_part_or_a_number(game, last_line):
    game.decree("alice", "grant: wheel.\ngain:\n  gold: 5.")
    game.play(f"player: alice\nmove: sell\n{last_line}")
    assert (game.it_lives["market"][0]["price"], game.player("alice")["gold"]) == (30, 105)


def test_two_fenced_moves_are_two_moves(game):
    entries = game.send_all(f"```yaml\n{NAME}```\n\n```yaml\n{NAME}```\n")
    assert [(entry["status"], entry["line"]) for entry in entries] == [("played", 2), ("played", 8)]


@pytest.mark.parametrize("indent", [None, 2, "\t"])
@pytest.mark.parametrize("ascii_only", [True, False])
def test_json_gives_the_words_that_were_encoded(game, indent, ascii_only):
    said = f"{ZOMBIE}{ZOMBIE} \\ud83e\\udddf \\{ZOMBIE} #1 a\u00a0b, c{COLON}d{COMMA}e{COLON}."
    move = {"player": "alice", "move": "name-creature", "name": "Igor", "say": said}
    text = json.dumps(move, indent=indent, ensure_ascii=ascii_only)
    assert game.play(text.encode())["say"] == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("It lives.", None),
        ("#1 doctor in town", None),
        ("Go #itlives, go #team", None),
        ("C# is not #2.", None),
        (f"Note{COLON}\u6ce8\u610f{COLON}\uff11{COMMA}ok{COLON}\u3002", None),
        ("Bonjour\u202f! a\u00a0b \u200fc\u200b.d", None),
        ("min(1,000, 2) is 1,000", None),
        ("\\ud83e\\udddf", None),
        ("Use ```yaml and `x`", None),
        ("\u201cNo\u201d.", None),
        ("See (a) and [b].", None),
        (
            "Looting changes.\n  As agreed in PR #12, it\n  #costs more.",
            "Looting changes. As agreed in PR #12, it #costs more.",
        ),
        (f"\n  Note{COLON}one #two", f"Note{COLON}one #two"),
        (
            f"|\n  ```yaml\n  move{COLON} loot.  # so\n  ```",
            f"```yaml\nmove{COLON} loot.  # so\n```",
        ),
        ('"Hello # world" # a comment', "Hello # world"),
        ("Hello\n# a comment on a line of its own", "Hello"),
    ],
)
def test_a_players_own_words_stay_whole(game, written, said):
    assert game.play(f"{NAME}say: {written}\n".encode())["say"] == (said or written)


MOTTO = """
- add move: boast
  keys: {motto: name, times: number}
  effects:
    - tell: "{player} says {motto}!"
"""


def test_words_under_a_key_that_a_change_added_stay_whole(game):
    game.change(MOTTO)
    boast = "player: alice\nmove: boast\ntimes: 2. # twice\nmotto: "
    assert "Ask Dr. No.!" in json.dumps(game.play(f"{boast}Ask Dr. No.")["events"])
    assert '"#"' in game.refuse(f"{boast}We are #1", "ambiguous")["reason"]


def test_a_full_stop_that_belongs_to_a_name_stays(game):
    game.change("- add template: Acme Inc.\n  type: leg\n  rarity: 3.")
    game.decree("alice", "grant: Acme Inc.")
    game.play("player: alice\nmove: sell\nprice: 5\npart: Acme Inc.")
    assert game.it_lives["market"][0]["template"] == "Acme Inc."


def test_a_found_is_read_as_edition_1_reads_it(game):
    replacement = OPEN_2.replace("id: test", "id: anew\nreplaces: test")
    assert game.send_all(replacement.replace("move: ", f"move{COLON}"))[0]["status"] == "refused"
    game.play(replacement.replace("title: Test", "title: Test # the second"))
    assert (game.state["id"], game.state["title"]) == ("anew", "Test")


@pytest.mark.parametrize(("found", "status"), [(OPEN, "refused"), (OPEN_2, "played")])
def test_a_file_that_lands_with_a_found_is_read_by_the_new_game(found, status):
    game = Game(found=None)
    _, joined = game.land({"moves/a.yml": "player: ann\nmove: join.", "moves/b.yml": found})
    assert joined["status"] == status


def test_no_mixture_of_signs_makes_a_reader_raise_or_a_move_change_its_sender():
    signs = [*"#`~\"'{}[],.:|>-?\\\t\n \u201c\u201d\u00a0\u200b\u3002", COLON, COMMA, "\n  ", " #"]
    signs += ["```", "1,000", "(", ")", "\\ud83e", "\\udddf", "say: ", "\ntext:", "\n- ", "\n---\n"]
    readers = [
        read
        for edition in editions.known().values()
        for read in (edition.read, edition.read_unlanded)
    ]
    rng = Random(1)
    for _ in range(1500):
        text = rng.choice(MISTYPED)
        for _ in range(rng.randint(1, 6)):
            place = rng.choice([len(text), rng.randrange(len(text))])
            text = text[:place] + rng.choice(signs) + text[place:]
        files = [read("", text.encode()) for read in readers]
        senders = {draft.player for file in files for draft in file.drafts if not draft.error}
        assert len(senders) <= 1, text
