"""A `#` that cuts a player's words short, or a comma that splits a number, is refused."""

import pytest

from itlives.ledger.landing import Landing
from itlives.preview.forecast import forecasts
from support.game import OPEN, OPEN_2, Game, proposal, upgrade
from support.repo import Repo, itlives

JOIN = "player: ann\nmove: join\n"
DECREE = "player: mary\nmove: decree\nreason: Prize\ntarget: mary\n"
PROPOSE = "player: ann\nmove: propose\ntitle: Graves\n"


def proposal_with_formula(formula):
    return proposal(f"- add move: double\n  effects:\n    - set:\n        gold: {formula}")


def check(game, text):
    """Return the entry and the status that the check gives a file that has not landed."""
    file = game.ledger.edition.read("moves/next.yml", text.encode())
    (forecast,) = forecasts(game.replay.dry_run(Landing("next", [file])), "next")
    return forecast.entry, forecast.status


SPLIT_BY_COMMAS = [
    proposal_with_formula("min(gold * 2, 1,000)"),
    proposal_with_formula("min(gold*2,1,500)"),
    proposal_with_formula("min(1,500, gold)"),
    proposal_with_formula("max(1,000)"),
    proposal_with_formula("min(gold, 1, 000)"),
    proposal_with_formula("min(gold, 12,34,567)"),
    proposal_with_formula("min(gold * 1,5, 100)"),
    proposal_with_formula('"1 + max(0, min(gold, 2,500))"'),
    proposal_with_formula("min(gold,\n          1,000)"),
    JOIN + "only-if: min(points, 1,000) == 0",
    "player: mary\nmove: start-round\nwin: [muscle > 99, 'gold >= max(500, 1,000)']",
    DECREE + "gain: {points: 1,000}",
    DECREE + "gain: {points:1,000, shillings: 2}",
    DECREE + "gain: {points: 1, 000}",
    "{player: ann, move: sell, part: wheel, price: 2,500}",
    proposal("- add move: bet\n  keys: {stake: {is: choice, among: [500, 1,000]}}"),
]
CUT_BY_COMMENTS = [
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


@pytest.mark.parametrize("text", SPLIT_BY_COMMAS + CUT_BY_COMMENTS)
def test_edition_2_refuses_an_ambiguous_file_and_names_the_character(text):
    reason = Game(OPEN_2).refuse(text, "ambiguous")["reason"]
    assert ("The comma in" if text in SPLIT_BY_COMMAS else '"#"') in reason


@pytest.mark.parametrize("text", SPLIT_BY_COMMAS + CUT_BY_COMMENTS + KEPT_BY_EDITION_2)
def test_the_check_stops_what_edition_1_would_misread(text):
    entry, status = check(Game(OPEN), text)
    assert (status, entry.code) == ("refused", "ambiguous")


@pytest.mark.parametrize("found", [OPEN, OPEN_2])
@pytest.mark.parametrize(
    "text",
    [
        *map(
            proposal_with_formula,
            ["min(gold*2,100)", "min(1,2,3)", "min(gold, 1, 500)", "mod(1000,100)"],
        ),
        proposal_with_formula("max(min(gold,100),min(turns*2,200))  # a comment"),
        JOIN + "say: I am #1, with min(1,000, 2) or 1,000 Gold",
        JOIN + 'say: "Hello" # a comment\n#only-if: gold > 1',
        JOIN + "say: Hello\n# a comment",
        "player: ann # me\nmove: join #now\n# say: nothing",
        DECREE + "gain: {points: 1,shillings: 200}",
        proposal("- add move: wave # a comment\n  effects: # another\n    - tell: Hello."),
    ],
)
def test_what_has_one_meaning_passes(found, text):
    assert check(Game(found), text)[1] == "legal"


def test_edition_1_still_cuts_the_text_of_a_file_that_has_landed():
    assert Game(OPEN).play(JOIN + "say: Go #itlives")["say"] == "Go"


@pytest.mark.parametrize("found", [OPEN, OPEN_2])
def test_the_check_stops_a_found_that_would_be_misread(found):
    replacement = found.replace("id: test", "id: anew\nreplaces: test").replace(
        "Test", "Season #two"
    )
    assert check(Game(found), replacement)[0].code == "ambiguous"


def test_a_change_from_before_the_upgrade_is_not_applied_with_a_split_number():
    game = Game(OPEN)
    game.play(proposal_with_formula("min(gold * 2, 1,000)"))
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
    entry, status = check(Game(OPEN), text)
    assert status == "refused" and cause in entry.cause


@pytest.mark.sweep
def test_check_move_and_land_all_stop_an_ambiguous_file_in_an_edition_1_game(tmp_path):
    repo = Repo.founded(tmp_path / "game", "--edition", "1")
    before = repo.git("rev-parse", "main")
    repo.branch("ann", {"moves/1.yml": JOIN + "say: Go #itlives"})
    for command in (
        ["check", "--base", "main", "--head", "ann", "--actor", "ann"],
        ["land", "ann", "--actor", "ann"],
        ["move", "start-round", "win=gold >= max(5, 1,000)", "--commit"],
    ):
        result = repo.itlives(*command, expect=1)
        assert "ambiguous" in result.stdout + result.stderr
    assert repo.git("rev-parse", "main") == before


def test_a_split_number_is_refused_in_an_option_too(tmp_path):
    win = ("--win", "gold >= max(5, 1,000)")
    result = itlives("simulate", tmp_path / "game", "--moves", "5", "--seed", "1", *win, expect=2)
    assert 'The comma in "1,000"' in result.stderr


@pytest.mark.parametrize(
    ("gain", "code"),
    [("{points: 1,000}", "ambiguous"), ("{points: 1, points: 2}", "duplicate-key")],
)
def test_a_value_typed_at_the_terminal_is_read_as_one_in_a_file(tmp_path, gain, code):
    repo = Repo.founded(tmp_path / "game")
    result = repo.itlives("move", "decree", "reason=Prize", "target=mary", f"gain={gain}", expect=1)
    assert f"[{code}]" in result.stdout


@pytest.mark.parametrize("found", [OPEN, OPEN_2])
def test_a_tab_is_refused_only_where_its_width_decides_the_meaning(found):
    edits = "- add move: wave\n  effects:\n    - if: gold > 1\n      then:\n    \t- tell: Hello\n"
    assert check(Game(found), proposal(edits))[1] == "legal"
    entry, _ = check(Game(found), PROPOSE + "edits:\n  - alter move: loot\n    cost:\n\tgold: 5")
    assert (entry.code, entry.line) == ("ambiguous", 7)


def test_the_check_stops_cut_words_under_a_key_that_a_change_added():
    game = Game(OPEN)
    game.start()
    game.join("ann")
    game.change("- add move: boast\n  keys: {motto: name}\n  effects:\n    - tell: Hello")
    boast = "player: ann\nmove: boast\nmotto: "
    assert check(game, boast + '"We are #1"')[1] == "legal"
    assert check(game, boast + "We are #1")[0].code == "ambiguous"
