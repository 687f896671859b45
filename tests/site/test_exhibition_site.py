"""The site of the exhibition game in moves/. Its fixture builds it strictly."""

import pytest

from support.site import broken_links, text


def test_the_front_page_says_that_the_bots_added_a_game_and_can_vote(exhibition):
    front = text(exhibition, "")
    assert front.count("The players added this game.") == 1 and "can vote" in front


def test_it_leads_with_it_lives_and_says_that_bots_play(exhibition):
    front = text(exhibition, "")
    assert "is a bot" in front and "The clock is paused." in front
    lead, _, others = front.partition("The other games")
    assert "74 to 73" in lead and "Turning points Nday 20carmilla_bot takes the lead" in lead
    for game in ("Rumble", "Lottery", "Sourcery", "Mafia", "Chess", "Diplomacy", "Leyden Jar"):
        assert game in others.partition("The Creatures")[0]
    assert "Repealed by c7" in text(exhibition, "slab")
    assert "I have borrowed your cane" in text(exhibition, "mafia/games/1")


@pytest.mark.sweep
def test_every_link_leads_somewhere(exhibition):
    assert list(broken_links(exhibition)) == []
