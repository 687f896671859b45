"""The pages of the manual that the site publishes, as paths of Markdown files."""

from itlives.package_files import MANUAL

_REFERENCE_PAGES = [
    *("moves", "vocabulary", "games/rumble-powers", "games/sourcery-pieces", "commands"),
    *("options", "json", "events", "check", "history", "site", "promises"),
]
_GAME_RULE_PAGES = ["games/chess-rules", "games/diplomacy-map"]
_GAME_PAGES = {f"games/{path.stem}" for path in MANUAL.glob("games/*.md")}
_GAME_PAGES -= {*_REFERENCE_PAGES, *_GAME_RULE_PAGES}
_SECTIONS = {
    "For players": ["first-move", "practice", "playing", "following", "keys", *sorted(_GAME_PAGES)],
    "For the Shelley": [
        "running",
        "duties",
        "sync",
        "workflows",
        "gitea",
        "no-forge",
        "bots",
        "editions",
        "trust",
    ],
    "For rule writers": [
        "changes",
        "recipes",
        "voting",
        "subgames",
        "sealed-phases",
        "secrets",
        *_GAME_RULE_PAGES,
        "balance",
    ],
    "For programmers": ["programming", "architecture", "speed"],
    "Reference": _REFERENCE_PAGES,
}
"""The manual's menu, after its first pages. A page that is not listed is not published."""

FIRST_PAGES = ["manual/index.md", "manual/glossary.md"]
PAGES_BY_SECTION = {
    title: [f"manual/{name}.md" for name in names] for title, names in _SECTIONS.items()
}
ALL_PAGES = [*FIRST_PAGES, *(path for paths in PAGES_BY_SECTION.values() for path in paths)]
