"""The site of the exhibition game in moves/."""

import re

from support.site import text


def test_it_builds_strictly_and_leads_with_it_lives_and_says_that_bots_play(exhibition):
    front = text(exhibition, "")
    assert "is a bot" in front and "The clock is paused." in front
    headlines = front.partition("Turning points")[2].partition("The Creatures")[0]
    assert headlines.startswith(" Nday 20carmilla_bot takes the lead")
    assert not re.search("Rumble|Lottery|Sourcery|clock", headlines)
    assert "Every Nday carmilla_bot digs up the slimy tentacles" in text(exhibition, "ndays/20")
