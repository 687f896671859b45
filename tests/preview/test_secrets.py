"""What the check says of the Moves in a game with secrets, and that they fit its limits."""

import pytest

from itlives.admin.check import reports
from itlives.admin.moves import issue_text
from itlives.admin.moves.move_writer import move_text
from itlives.preview.dry_run import forecast_files, measure_files
from itlives.rules import limits
from support.game import FOUND_2
from support.village_repo import gathered, new_village

GITHUBS_LONGEST_ISSUE = 65_536


def as_issue(village, text):
    """Return the file as it is read back from an issue."""
    body = issue_text.write_body(issue_text.SentFile("moves/new.yml", text))
    assert len(body) <= GITHUBS_LONGEST_ISSUE
    return village.game.ledger.edition.read("moves/new.yml", issue_text.read_body(body).content)


def forecast(village, text):
    (result,) = forecast_files(village.game.replay, [as_issue(village, text)])
    assert result.status == "legal", result.entry.cause
    return result


def warnings(village, text):
    return [warning.code for warning in forecast(village, f"{text}\n".encode()).odds.warnings]


def test_the_check_does_not_work_through_the_dice_of_the_deal():
    village = gathered(found=FOUND_2)
    odds = forecast(village, move_text(village.next_keys())).odds
    assert odds.too_many_outcomes and odds.outcomes_tried < 60


@pytest.mark.sweep
def test_every_step_of_the_largest_village_passes_the_check_as_an_issue():
    village, checked = gathered(20, detective="yes", doctor="yes"), []

    def check_and_send():
        while (contest := village.duties.contest()) and (command := contest.next_command()):
            text = move_text(village.next_keys())
            report = "\n".join(reports.forecast_lines([forecast(village, text)]))
            assert command == "reveal" or "Psst" not in report
            work = measure_files(village.game.replay, [as_issue(village, text)])
            assert work < limits.REQUEST_WORK // 2
            village.game.play(text)
            checked.append(command)

    check_and_send()
    village.read_roles()
    while village.duties.contest():
        village.dawn(2)
        check_and_send()
        victim = village.living("villager")[0]
        village.send_orders(**dict.fromkeys(village.living("mafia"), ("kill", victim, "Psst" * 45)))
        check_and_send()
    assert checked == ["deal", *["announce"] * 21, "reveal"]


def test_handing_the_post_to_a_player_warns_that_the_contest_would_be_void():
    village = new_village().open(5)
    village.game.play("player: zoe\nmove: propose\ntitle: Hello\ntext: I only watch.")
    assert warnings(village, "player: mary\nmove: appoint\ntarget: zoe") == []
    offer, accepting = "player: mary\nmove: appoint\ntarget: bob", "player: bob\nmove: accept-post"
    assert warnings(village, offer) == ["voids-contest"]
    village.game.play(offer)
    assert warnings(village, accepting) == ["voids-contest"]

    kept = new_village().open(5)
    kept.play("mary", "restart-phase", scribe="zoe", reason="She watches.")
    kept.scribe()
    assert warnings(kept, offer) == []
    for driver in (village, kept):
        driver.game.send(offer)
        driver.game.play(accepting)
    assert village.duties.contest() is None and kept.duties.contest()
