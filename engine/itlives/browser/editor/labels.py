"""Plain words for the keys of the rules. A key that is not here is labelled with its own name."""

from collections.abc import Mapping

from pydantic.fields import FieldInfo

from itlives.games.rumble.powers.vocabulary import STEPS
from itlives.games.sourcery.pieces.vocabulary import EVENTS
from itlives.rules.model import Model
from itlives.rules.words import upper_first

PROSE_KEYS = ("text", "ignored", "otherwise")
CONDITION_KEYS = (
    "if",
    "while",
    "where",
    "that",
    "when",
    "until",
    "who",
    "winners",
    "prefer",
    "claim",
)

_LABELS = {
    "text": "Description, for people",
    "title": "Title",
    "on": "When it acts",
    "while": "Only while",
    "effects": "What happens",
    "bonus": "Bonuses",
    "permits": "Moves that it allows",
    "every": "Only once in this many Ndays",
    "once": "Once for the whole game, and not for each player",
    "ignored": "What happens while it is marked",
    "min": "Lowest value",
    "max": "Highest value",
    "default": "Value at first",
    "among": "Words to choose from",
    "hidden": "Kept out of tables and stories",
    "lasting": "Kept when a contest ends",
    "where": "Only those for which",
    "do": "Do this",
    "else": "Otherwise",
    "as": "Call it",
    "ndays": "Ndays that it lasts",
    "figures": "Figures",
}
_LABELS_BY_MODEL: Mapping[str, Mapping[str, str]] = {
    "Attribute": {
        "one": "The word for one of it",
        "of": "Who has it",
        "is": "What it holds",
        "vital": "A Creature with none is Incapacitated",
        "equals": "Calculated as",
    },
    "Template": {
        "in": "Where they start",
        "copies": "How many there are at first",
        "variants": "One for each of these values",
        "most": "Most at once",
        "called": "Name of each",
        "plural": "Name of them all",
        "special": "Its own rule",
        "part": "It is a Bodypart",
    },
    "Special": {"pair": "Acts only once with others called"},
    "Place": {"of": "Who has one"},
    "Key": {
        "is": "What it is",
        "optional": "May be left out",
        "from": "Chosen from",
        "prefer": "Prefer one for which",
        "lowest": "Prefer the one with the lowest",
        "default": "Value if it is left out",
        "usual": "Number to suggest",
        "self": "Players may name themselves",
    },
    "Requirement": {
        "that": "It must be true that",
        "text": "The same in words",
        "code": "Code of the refusal",
        "otherwise": "Message if it is not true",
    },
    "MoveRule": {
        "told": "The log says that the player",
        "quiet": "The log has only its effects",
        "anytime": "Allowed between Rounds",
        "under": "Rules that it belongs to",
        "keys": "What the player fills in",
        "requires": "Requirements",
        "by": "Who may make it",
        "joins": "Makes its sender a player",
        "consent": "Who must accept it",
        "cooldown": "Ndays before it can be made again",
        "times": "Times allowed in those Ndays",
        "keeps-turn": "The player keeps their turn",
    },
    "Phase": {
        "moves": "Moves that belong to it",
        "who": "A player may act if",
        "turns": "Players take turns",
        "sealed": "Moves are sent in secret",
        "whole": "Only whole Ndays count",
        "until": "It closes when",
        "opening": "As it opens",
        "closing": "As it closes",
        "then": "Next phase",
    },
    "Ending": {
        "when": "The contest ends when",
        "winners": "A player wins if",
        "claim": "A player may claim it if",
        "effects": "What happens to each winner",
    },
    "Ruling": {"departs": "It differs from the original rules"},
    "ReadyMadePower": {"form": "What it does"},
    "PowerForm": {
        "spend": "Energy to spend (x for any amount)",
        "burn": "Energy to Burn (x for any amount)",
        "target": "Aimed at",
        "uses-a-round": "Most uses in a Round",
        "uses-a-match": "Most uses in a Match",
        "counters": "Counters, with their first values",
    },
    "PowerClause": {
        "of": "Whom it watches",
        "after": "Rounds to wait after a use",
        "lasts": "Rounds that it lasts after a use",
        "rank": "Order within its step, lowest first",
    },
    "TemplateSpec": {"anti-box": "It can hurt a box"},
    "TriggerSpec": {"target": "Aimed at", "within": "Furthest target, in squares"},
    "PieceRule": {
        "letter": "Its letter in notation",
        "moves": "Ways of moving",
        "range": "Most squares that it slides",
        "royal": "It must be kept out of check",
        "en-passant": "It captures, and is captured, en passant",
        "resets-clock": "Its move restarts the count of fifty moves",
        "shoots": "It captures without leaving its square",
        "promotes-to": "It is promoted to",
        "promotes-in": "The zone where it is promoted",
    },
    "Movement": {
        "step": "One square, in these directions",
        "slide": "Or any distance, in these directions",
        "leap": "Or a leap, such as 2 by 1",
        "as": "Or as this piece moves",
        "up-to": "Most squares, or most leaps in a line",
        "only": "Only to",
        "over": "Pieces that it may pass over",
        "wraps": "It may cross the side of the board",
        "from": "Only from this zone",
        "to": "Only to this zone",
    },
    "Zone": {"squares": "Squares, as White sees them"},
    "Card": {
        "for": "Whom it binds",
        "turns": "Turns that it lasts, or all",
        "edits": "What it changes",
    },
    "Cast": {"cast": "Sides of the die"},
    "Roll": {"roll": "Roll on", "passed": "If it passes", "failed": "If it fails"},
    "Each": {"each": "Call each one", "in": "Among"},
    "Pick": {"pick": "Call the chosen one", "in": "Among", "else": "If there is none"},
    "Tell": {"tell": "The log says that the player"},
    "Transfer": {"transfer": "Amount"},
    "Draw": {"draw": "How many"},
}
_USUAL_KEYS = {
    "Attribute": ("of", "min", "max", "default"),
    "Provision": ("on", "while", "effects", "text"),
    "Special": ("bonus",),
    "Template": ("type", "rarity", "figures", "copies", "text"),
    "Place": ("of", "neighbours"),
    "MoveRule": ("keys", "cost", "requires", "effects"),
    "Phase": ("moves", "ndays", "then"),
    "Ending": ("when", "winners", "effects"),
    "PowerForm": ("spend", "burn", "target"),
    "TemplateSpec": ("attack", "defense", "attack-range", "defense-range", "speed", "triggers"),
    "Roll": ("passed", "failed"),
    "Movement": ("step", "slide", "leap", "as"),
    "Zone": ("squares", "files", "ranks"),
    "Card": ("for", "turns", "text"),
}
_LAST_KEYS = ("title", "one", "text", "told", "under", "ignored", "rulings")
_ITEM_NOUNS = {
    "Requirement": "requirement",
    "Ruling": "ruling",
    "PowerClause": "clause",
    "Movement": "way of moving",
}
_CHOICES: Mapping[tuple[str, str], Mapping[str, str]] = {
    ("PowerClause", "on"): {
        name: step.description.format(who="the holder") for name, step in STEPS.items()
    },
    ("TriggerSpec", "on"): {name: event.words for name, event in EVENTS.items()},
}


def label(model: type[Model], key: str) -> str:
    tables = (*(_LABELS_BY_MODEL.get(base.__name__, {}) for base in model.__mro__), _LABELS)
    return next((each[key] for each in tables if key in each), upper_first(key.replace("-", " ")))


def is_usual(model: type[Model], key: str) -> bool:
    return any(key in _USUAL_KEYS.get(base.__name__, ()) for base in model.__mro__)


def position(key: str, info: FieldInfo) -> int:
    """Put a built-in rule's own numbers and the occasion first, and the prose last."""
    return 0 if info.title or key == "on" else 2 if key in _LAST_KEYS else 1


def choice_words(model: type[Model], key: str) -> Mapping[str, str]:
    return _CHOICES.get((model.__name__, key), {})


def item_noun(model: type[Model]) -> str:
    return _ITEM_NOUNS.get(model.__name__, "item")
