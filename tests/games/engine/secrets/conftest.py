"""A village of five, which has one Mafia, on its first day and in its first night."""

import pytest

from support.secrets import open_village


@pytest.fixture
def village():
    return open_village(5, fee=10)


@pytest.fixture
def night(village):
    village.lynch(village.living("villager")[0])
    return village
