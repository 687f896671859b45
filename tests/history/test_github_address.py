"""Reading a GitHub repository's name from a remote's URL."""

import pytest

from itlives.history.github_address import GitHubAddress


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
    assert GitHubAddress.from_remote_url(url) == ("mary", "my.game")
    assert GitHubAddress.from_remote_url(url.replace("github.com", "github.com.invalid")) is None
    assert GitHubAddress.from_remote_url("mary/my.game") is None
