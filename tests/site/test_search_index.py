"""A search loads the whole index, so nothing that players propose may make it large."""

import json

from benchmarks.costly import move
from support.game import Game
from support.site import commit_and_build


def test_proposals_and_the_rules_they_become_add_little_to_the_index(tmp_path, empty):
    game = Game()
    for number in range(1, 121):
        text = f"number{number}x " + "\N{PILE OF POO}" * 1_900
        game.play(move("propose", game="lottery", title="T", text=text))
        if number <= 60:
            game.play(move("apply", "mary", change=f"c{number}"))
    before, after = (
        (repo.path / "site/search/search_index.json").read_text()
        for repo in (empty, commit_and_build(game, tmp_path))
    )
    assert len(after) - len(before) < 300_000  # All their text comes to 2.7 MB.
    found = json.loads(after)["docs"]
    assert any(
        each["location"].startswith("slab/#") and "number1" in each["text"] for each in found
    )
