"""Putting Chess's own articles and names into words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from itlives.games.chess.geometry.grid import FILES
from itlives.games.chess.rulebook import deck, facts
from itlives.games.chess.rulebook.articles import (
    ANYWHERE,
    EVERY_PIECE,
    LAST_RANK,
    Card,
    Ending,
    Movement,
    Moving,
    PieceRule,
    Zone,
)
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules.edits import Label
from itlives.rules.effects import Line, describe
from itlives.rules.glossary import Glossary
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.glossary import glossary_of
from itlives.rules.rulebook.revisions import Section
from itlives.rules.rulebook.wording import section, usual_sections
from itlives.rules.words import join_words, pluralize, upper_first, with_a

_ONLY = {
    "move": "without capturing",
    "capture": "only to capture",
    "swap": "only to change places with another kind of piece of its own side",
}
_WHOSE = {"player": "whoever plays it", "opponent": "the opponent", "both": "both players"}


def glossary(rulebook: Rulebook, common: Glossary) -> Glossary:
    members = {f".{name}": fact.words for name, fact in facts.BOARD_FACTS.items()}
    members |= {name: fact.words for name, fact in facts.SIDE_FACTS.items()}
    members["boards"] = "the number of games that {who} is playing"
    counts = {"pieces": ("the number of {whose} pieces of the kind {word}", "{who} has {some}")}
    for name in rulebook.zones:
        where = f"in {_zone(name)}"
        counts[name] = f"{counts['pieces'][0]} {where}", f"{counts['pieces'][1]} {where}"
    return replace(
        common,
        nouns={**common.nouns, "opponent": "the opponent", "board": "the game"},
        members={**common.members, **members},
        counts={**common.counts, **counts},
    )


def sections(rulebook: Rulebook, name: str, article: object) -> Iterable[Section] | None:
    """Describe an article, or return None if the usual wording serves."""
    match article:
        case PieceRule():
            return _piece_sections(article)
        case Zone():
            return section("Squares", describe_zone(article))
        case Card():
            return _card_sections(rulebook, name, article)
        case Ending():
            return _ending_sections(rulebook, article)
        case Moving():
            usual = usual_sections(rulebook, name, article)
            own = {field.title for field in Moving.model_fields.values()}
            restrictions = section("While another move is legal", *_restrictions(article))
            range_ = section("Range", _describe_range("Every piece", article.range))
            return [*restrictions, *range_, *(it for it in usual if it.heading not in own)]
    return None


def describe_duration(card: Card) -> str:
    """Return whom a card binds and for how long, such as "both players, for 2 turns each"."""
    if card.turns is None:
        return f"{_WHOSE[card.for_]}, until the game ends"
    if (card.for_, card.turns) == ("player", 1):
        return f"{_WHOSE[card.for_]}, for this turn"
    each = " each" if card.for_ == "both" else ""
    return f"{_WHOSE[card.for_]}, for {pluralize(card.turns, 'turn')}{each}"


def describe_card(rulebook: Rulebook, name: str) -> list[Line]:
    """Return what a card's edits do, whatever its text says: one line for each article."""
    changed, labels = deck.rules_with_card(rulebook, name)
    lines = []
    for label in labels:
        old, new = _rules_in(rulebook, label), _rules_in(changed, label)
        gained = " ".join(line for line in new if line not in old)
        lost = " ".join(line for line in old if line not in new)
        start = "Now: " if lost else "Also: " * (label.kind == "piece")
        text = " ".join(filter(None, (gained and start + gained, lost and f"No longer: {lost}")))
        lines.append(Line(f"{rulebook.title(label)}:", [Line(text)]))
    return lines


def describe_zone(zone: Zone) -> str:
    def listed(noun: str, names: list[str]) -> str:
        return f"{noun}{'s' if names[1:] else ''} {join_words(names)}" if names else ""

    files = listed("file", [FILES[file - 1] for file in zone.files])
    numbered = listed("rank", [str(rank) for rank in zone.ranks if rank != LAST_RANK])
    ranks = join_words(filter(None, (numbered, "the last rank" * (LAST_RANK in zone.ranks))))
    block = " on ".join(filter(None, (files, ranks)))
    return f"For White, {'; '.join(filter(None, (join_words(zone.squares), block)))}."


def _rules_in(rulebook: Rulebook, label: Label) -> list[str]:
    if label.kind == "rule":
        range_ = _describe_range("Every piece", rulebook.moving.range)
        rules = (
            f"{text[:-1]}, while another move is legal." for text in _restrictions(rulebook.moving)
        )
        return [*rules, *filter(None, [range_])]
    found = _piece_sections(rulebook.pieces[label.name])
    return [line.text for each in found for line in each.lines]


def _zone(name: str) -> str:
    return f"the {name.removeprefix('the-').replace('-', ' ')}"


def _a_piece(name: str) -> str:
    return with_a(name.replace("-", " "))


def _piece_sections(piece: PieceRule) -> Iterator[Section]:
    yield from section("Letter", piece.letter)
    yield from section("Moves", *map(_describe_movement, piece.moves))
    yield from section("Range", _describe_range("It", piece.range))
    choices = join_words(map(_a_piece, piece.promotes_to), "or")
    if choices and piece.promotes_in:
        promotion = f"When it moves into {_zone(piece.promotes_in)}, it becomes {choices}."
        yield from section("Promotion", promotion)
    yield from section(
        "Special",
        "It is royal: no move may leave it in check." * piece.royal,
        piece.castles_with and f"It can castle with {_a_piece(piece.castles_with)}.",
        "It can capture en passant, and be captured so." * piece.en_passant,
        "It stays where it is when it captures." * piece.shoots,
        "Its move restarts the count of fifty moves." * piece.resets_clock,
    )


def _describe_movement(movement: Movement) -> str:
    directions = (name.replace("-", " ") for name in movement.step or movement.slide)
    where, up_to = join_words(directions, "or"), movement.up_to
    if movement.step:
        way = f"One square {where}"
    elif movement.slide:
        way = f"Up to {pluralize(up_to, 'square')} {where}" if up_to else f"Any distance {where}"
    elif movement.as_:
        way = f"As {_a_piece(movement.as_)}" + f", but at most {up_to} squares" * bool(up_to)
    elif movement.leap == ANYWHERE:
        way = "A leap to any square"
    else:
        assert isinstance(movement.leap, tuple)
        far, near = sorted(movement.leap, reverse=True)
        shape = f"one way and {near} the other" if near else "straight"
        way = f"A leap of {pluralize(far, 'square')} {shape}"
        way += f", up to {up_to} times in a line" * ((up_to or 1) > 1)
    terms = [
        movement.from_ and f"from {_zone(movement.from_)}",
        movement.to and f"into {_zone(movement.to)}",
        movement.over and f"over up to {pluralize(movement.over, 'piece')}",
        movement.wraps and "also off one side of the board and on at the other",
        movement.only and _ONLY[movement.only],
    ]
    return ", ".join([way, *(term for term in terms if isinstance(term, str))]) + "."


def _describe_range(subject: str, squares: int | None) -> str:
    return f"{subject} slides at most {pluralize(squares, 'square')}." if squares else ""


def _restrictions(rule: Moving) -> Iterator[str]:
    def none_of(names: tuple[str, ...]) -> str:
        pieces = ["piece"] if EVERY_PIECE in names else dict.fromkeys(names)
        return f"No {join_words((name.replace('-', ' ') for name in pieces), 'or')}"

    if rule.frozen:
        yield f"{none_of(rule.frozen)} may move."
    if rule.spared:
        yield f"{none_of(rule.spared)} of the other side may be captured."
    if rule.no_retreat:
        yield "No piece may move to a rank nearer its own side."
    if rule.must_capture:
        yield "A player who can capture must do so."


def _card_sections(rulebook: Rulebook, name: str, card: Card) -> Iterator[Section]:
    yield from section("Applies to", f"{upper_first(describe_duration(card))}.")
    try:
        deck.check_card(rulebook, name)
        yield Section("Changes", describe_card(rulebook, name), "steps")
    except Refusal as refusal:
        yield from section("Not dealt", f"It no longer fits the rules. {refusal.first_sentence}")


def _ending_sections(rulebook: Rulebook, ending: Ending) -> Iterator[Section]:
    conditions = (
        ("When", ending.when, "the player to move"),
        ("A player may claim it if", ending.claim, "the player"),
        ("Won if", ending.winners, "the player"),
    )
    for heading, formula, actor in conditions:
        yield from section(heading, glossary_of(rulebook, actor).holds(formula) if formula else "")
    if ending.effects:
        words = glossary_of(rulebook, "the winner").naming({"winners": "the number of winners"})
        yield Section("For the winner", describe(ending.effects, words), "steps")
