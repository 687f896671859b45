"""Reading a GitHub repository's name from a remote's URL."""

import pytest

from itlives.history.forge_address import ForgeAddress


@pytest.mark.parametrize(
    "url",
    [
        "https://github.com/mary/my.game",
        "https://token@github.com/mary/my.game.git/",
        "git@github.com:mary/my.game.git",
        "ssh://git@github.com/mary/my.game.git",
    ],
)
def test_only_a_url_on_github_gives_an_address(url):
    assert ForgeAddress.on_github(url).name == "mary/my.game"
    assert ForgeAddress.on_github(url.replace("github.com", "github.com.invalid")) is None
    assert ForgeAddress.from_url("mary/my.game") is None
