"""A `#` that cuts words, or a comma that splits a number, never plays unnoticed."""

import pytest

from itlives.core.landing import Landing
from itlives.prospects.outlook import outlooks
from support.game import OPEN, OPEN_2, Game, proposal, upgrade
from support.repo import Repo, itlives

JOIN = "player: ann\nmove: join\n"
DECREE = "player: mary\nmove: decree\nreason: Prize\ntarget: mary\n"
PROPOSE = "player: ann\nmove: propose\ntitle: Graves\n"


def doubling(formula):
    return proposal(f"- add move: double\n  effects:\n    - set:\n        gold: {formula}")


def checked(game, text):
    """What the check says of a file that has not landed: its entry and its status."""
    file = game.ledger.edition.read("moves/next.yml", text.encode())
    (outlook,) = outlooks(game.replay.rehearsal(Landing("next", [file])), "next")
    return outlook.entry, outlook.status


COMMAS = [
    doubling("min(gold * 2, 1,000)"),
    doubling("min(gold*2,1,500)"),
    doubling("min(1,500, gold)"),
    doubling("max(1,000)"),
    doubling("min(gold, 1, 000)"),
    doubling("min(gold, 12,34,567)"),
    doubling("min(gold * 1,5, 100)"),
    doubling('"1 + max(0, min(gold, 2,500))"'),
    doubling("min(gold,\n          1,000)"),
    JOIN + "only-if: min(points, 1,000) == 0",
    "player: mary\nmove: start-round\nwin: [muscle > 99, 'gold >= max(500, 1,000)']",
    DECREE + "gain: {points: 1,000}",
    DECREE + "gain: {points:1,000, shillings: 2}",
    DECREE + "gain: {points: 1, 000}",
    "{player: ann, move: sell, part: wheel, price: 2,500}",
    proposal("- add move: bet\n  keys: {stake: {is: choice, among: [500, 1,000]}}"),
]
CUTS = [
    JOIN + "say: Rule # 5 is unfair",
    JOIN + "say: # 1 doctor",
    JOIN + "say: We win\n  # 1 and 2",
    JOIN + "say: # first\n  and second",
    JOIN + "say: \u201cNo,\u201d said #ann",
    "{player: ann, move: join, say: We are #1\n}",
    PROPOSE + "text: One.\n  See PR # 12.",
    PROPOSE + "text: My rules.\n#1 No looting at night.\n#2 No biting.",
    PROPOSE + "text: |\n  My rules.\n#1 No looting at night.",
    JOIN + "say: Nice!\n\n#itlives #monster",
    JOIN + 'say: "Rents" #2 attempt',
    JOIN + "say: \u201cIgor\u201d #2",
    JOIN + "say: |  #1 doctor\n  in town",
    proposal("- add rule: tax\n  text: Pay # 1"),
    proposal("- add move: wave\n  effects:\n    - tell: Hello # there"),
]
KEPT_BY_EDITION_2 = [
    JOIN + "say: Go #itlives",
    PROPOSE + "text: Looting changes.\n  As agreed in PR #12, it costs more.",
    PROPOSE + "text: Looting changes.\n  #12 says so.",
    proposal("- add move: wave\n  effects:\n    - tell: We are #1"),
]


@pytest.mark.parametrize("text", COMMAS + CUTS)
def test_edition_2_refuses_it_and_names_the_sign(text):
    reason = Game(OPEN_2).refuse(text, "ambiguous")["reason"]
    assert ("The comma in" if text in COMMAS else '"#"') in reason


@pytest.mark.parametrize("text", COMMAS + CUTS + KEPT_BY_EDITION_2)
def test_the_check_stops_what_edition_1_would_misread(text):
    entry, status = checked(Game(OPEN), text)
    assert (status, entry.code) == ("refused", "ambiguous")


@pytest.mark.parametrize("found", [OPEN, OPEN_2])
@pytest.mark.parametrize(
    "text",
    [
        *map(doubling, ["min(gold*2,100)", "min(1,2,3)", "min(gold, 1, 500)", "mod(1000,100)"]),
        doubling("max(min(gold,100),min(turns*2,200))  # a comment"),
        JOIN + "say: I am #1, with min(1,000, 2) or 1,000 Gold",
        JOIN + 'say: "Hello" # a comment\n#only-if: gold > 1',
        JOIN + "say: Hello\n# a comment",
        "player: ann # me\nmove: join #now\n# say: nothing",
        DECREE + "gain: {points: 1,shillings: 200}",
        proposal("- add move: wave # a comment\n  effects: # another\n    - tell: Hello."),
    ],
)
def test_what_has_one_meaning_passes(found, text):
    assert checked(Game(found), text)[1] == "legal"


def test_edition_1_replays_it_as_before():
    assert Game(OPEN).play(JOIN + "say: Go #itlives")["say"] == "Go"


@pytest.mark.parametrize("found", [OPEN, OPEN_2])
def test_the_check_stops_a_found_that_would_be_misread(found):
    anew = found.replace("id: test", "id: anew\nreplaces: test").replace("Test", "Season #two")
    assert checked(Game(found), anew)[0].code == "ambiguous"


def test_a_change_from_before_the_upgrade_is_not_applied_with_a_split_number():
    game = Game(OPEN)
    game.play(doubling("min(gold * 2, 1,000)"))
    game.play(upgrade())
    assert '"1,000"' in game.refuse("player: mary\nmove: apply\nchange: c1", "ambiguous")["reason"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("player\uff1a ann\nmove\uff1a join", "full-width"),
        ("player: ann\nmove\uff1ajoin", "full-width"),
        ('{"player": "ann", "move": "join", "say": "\\ud83e\\udddf"}', "emoji"),
        (f"```yaml\n{JOIN}```", "backticks"),
        ("{player: ann, move: join, say: #1}", '"#"'),
        (JOIN + "say: one # two\n  three", '"#"'),
        (JOIN + "only-if: points > 1,000", "comma"),
        (DECREE + "gain:\n  points: 1,000", "comma"),
    ],
)
def test_the_check_names_the_cause_where_edition_1_refuses(text, cause):
    entry, status = checked(Game(OPEN), text)
    assert status == "refused" and cause in entry.cause


def test_check_move_and_land_all_stop_it_in_an_edition_1_game(tmp_path):
    repo = Repo.founded(tmp_path / "game", "--edition", "1")
    before = repo.git("rev-parse", "main")
    repo.branch("ann", {"moves/1.yml": JOIN + "say: Go #itlives"})
    for command in (
        ["check", "--base", "main", "--head", "ann", "--actor", "ann"],
        ["land", "ann", "--actor", "ann"],
        ["move", "start-round", "win=gold >= max(5, 1,000)", "--commit"],
    ):
        done = repo.itlives(*command, expect=1)
        assert "ambiguous" in done.stdout + done.stderr
    assert repo.git("rev-parse", "main") == before


def test_a_split_number_is_refused_in_an_option_too(tmp_path):
    win = ("--win", "gold >= max(5, 1,000)")
    told = itlives("simulate", tmp_path / "game", "--moves", "5", "--seed", "1", *win, expect=2)
    assert 'The comma in "1,000"' in told.stderr


@pytest.mark.parametrize(
    ("gain", "code"),
    [("{points: 1,000}", "ambiguous"), ("{points: 1, points: 2}", "duplicate-key")],
)
def test_a_value_typed_at_the_terminal_is_read_as_one_in_a_file(tmp_path, gain, code):
    repo = Repo.founded(tmp_path / "game")
    done = repo.itlives("move", "decree", "reason=Prize", "target=mary", f"gain={gain}", expect=1)
    assert f"[{code}]" in done.stdout


@pytest.mark.parametrize("found", [OPEN, OPEN_2])
def test_a_tab_is_refused_only_where_its_width_decides_the_meaning(found):
    edits = "- add move: wave\n  effects:\n    - if: gold > 1\n      then:\n    \t- tell: Hello\n"
    assert checked(Game(found), proposal(edits))[1] == "legal"
    entry, _ = checked(Game(found), PROPOSE + "edits:\n  - alter move: loot\n    cost:\n\tgold: 5")
    assert (entry.code, entry.line) == ("ambiguous", 7)


def test_the_check_stops_cut_words_under_a_key_that_a_change_added():
    game = Game(OPEN)
    game.start()
    game.join("ann")
    game.change("- add move: boast\n  keys: {motto: name}\n  effects:\n    - tell: Hello")
    boast = "player: ann\nmove: boast\nmotto: "
    assert checked(game, boast + '"We are #1"')[1] == "legal"
    assert checked(game, boast + "We are #1")[0].code == "ambiguous"
