"""The English phrases that stand for a formula's names when a rule is put into words."""

from collections.abc import Mapping
from dataclasses import replace
from weakref import WeakKeyDictionary

from itlives.rules import work
from itlives.rules.glossary import Glossary
from itlives.rules.rulebook.articles import BALANCES, Key
from itlives.rules.rulebook.rulebook import Rulebook

_NOUNS = {
    **{name: f"the {name}" for name in ("target", "difference")},
    "move": "the Move",
    "change": "the Change",
    "this": "it",
    "rivals": "the number of rivals",
}
_BUILT_IN_NOUNS = {
    **{name: name for name in ("nobody", "nothing")},
    "nday": "the Nday's number",
    "phase": "the phase",
    "due": "the Nday on which the phase closes",
    "active": "the player whose turn it is",
    "treasury": "the treasury",
}
_MEMBERS = {
    ".age": "the number of dawns that {who} has been pending",
    ".for": "the vote for {who}",
    ".against": "the vote against {who}",
    ".abstaining": "the abstentions on {who}",
}
_GROUPS = {
    "players": "all players",
    "rivals": "the other players",
    "accounts": "all accounts",
    "changes": "the pending Changes",
    "places": "all places",
    "neighbours": "the neighbours of {who}",
    "supporters": "those who voted for {who}",
    "opponents": "those who voted against {who}",
    "voters": "those who voted on {who}",
}


_built: WeakKeyDictionary[Rulebook, Glossary] = WeakKeyDictionary()


def glossary_of(rulebook: Rulebook, actor: str = "the player") -> Glossary:
    work.spend(work.ARTICLE + len(rulebook.attributes) + len(rulebook.places))
    if rulebook not in _built:
        _built[rulebook] = _build(rulebook)
    return replace(_built[rulebook], actor=actor)


def glossary_of_move(
    rulebook: Rulebook, keys: Mapping[str, Key], actor: str = "the player"
) -> Glossary:
    """Return the glossary for the formulas of a Move that has these keys."""
    variables = {key.as_ or name: key for name, key in keys.items()}
    choices = {name: key.among for name, key in variables.items() if key.is_ == "choice"}
    names = [name for name, key in variables.items() if not name == key.is_ == "change"]
    return glossary_of(rulebook, actor).naming(names).with_choices(choices)


def _build(rulebook: Rulebook) -> Glossary:
    contest = rulebook.about.contest
    built_in = _BUILT_IN_NOUNS | {
        "contest": f"the {contest}'s number",
        "running": f"the {contest} is running",
    }
    nouns = {name: words for name, words in built_in.items() if name in rulebook.built_in_names}
    nouns |= _NOUNS | {"ndays": f"the number of Ndays since the {contest} began"}
    nouns |= {name: f"the {name.replace('-', ' ')}" for name in rulebook.single_things}
    units = {name: (one, name) for name, one in BALANCES.items()}
    members = {
        name: words for name, words in _MEMBERS.items() if name[1:] not in rulebook.attributes
    }
    groups = _GROUPS | {name: f"all {name.replace('-', ' ')}" for name in rulebook.plurals}
    titles = {
        name: article.title
        for kind in ("move", "phase", "ending", "place")
        for name, article in rulebook.section(kind).items()
    }
    for name, attribute in rulebook.attributes.items():
        titles[name] = attribute.title
        if attribute.of == "game":
            nouns[name] = _with_the(attribute.title)
        elif attribute.is_ == "number":
            units[name] = (attribute.unit(1), attribute.title)
        else:
            members[name] = f"{{whose}} {_escaped(attribute.title)}"
    for name, place in rulebook.places.items():
        if place.of == "player":
            members[name] = f"{{whose}} {_escaped(place.title)}"
        else:
            nouns[name] = _with_the(place.title)
    common = Glossary("the player", nouns, units, members, groups, titles=titles)
    choices = {name: each.among for name, each in rulebook.attributes.items() if each.among}
    return rulebook.extension.glossary(rulebook, common).with_choices(choices)


def _with_the(title: str) -> str:
    return f"the {title.removeprefix('The ').removeprefix('the ')}"


def _escaped(title: str) -> str:
    """Make a player's words safe to put in a pattern."""
    return title.replace("{", "{{").replace("}", "}}")
