"""What is offered to someone who is writing a Move."""

from collections.abc import Mapping, Sequence

from itlives.core.presenter import Choice, Preset
from itlives.games.it_lives.book.articles import MoveRule
from itlives.games.it_lives.book.glossary import Glossary, so_much
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.sight import Sight, figures
from itlives.games.it_lives.table import Part, Player, Table
from itlives.language import limits
from itlives.language.edits import Label
from itlives.language.names import Absent


def _winning(name: str, win: str, text: str) -> Preset:
    return Preset(name, text, {"win": win, "win-text": text})


PRESETS = {
    "start-round": [
        _winning(
            "monster",
            "muscle + dreadfulness + speed + intelligence >= 55",
            "Build a Creature whose four figures add up to 55.",
        ),
        _winning(
            "terror",
            "dreadfulness >= 18",
            "Raise your Creature's Dreadfulness to 18.",
        ),
        _winning(
            "fortnight",
            "ndays >= 14 and muscle == highest(muscle)",
            "Have the strongest Creature when fourteen Ndays have passed.",
        ),
        _winning(
            "heirloom", "heirlooms >= 2", "Kill a rival's Creature, and seize their Heirloom."
        ),
        _winning("fortune", "gold >= 180", "Reach 180 Gold, by trade or by plunder."),
    ]
}


def choices(game: ItLives, given: Mapping[str, str], name: str) -> Sequence[Choice] | None:
    table, rulebook = game.table, game.table.rulebook
    match given["move"], name:
        case "mark" | "unmark" as move, "rule":
            marked = move == "unmark"
            return [
                _article(label, rulebook.title(label))
                for label in rulebook.labels()
                if label.kind != "attribute" and (label in rulebook.marked) == marked
            ]
        case "decree", "weather":
            return [Choice(weather) for weather in rulebook.weather]
        case "decree", "grant":
            return [Choice(template) for template in rulebook.templates]
        case "decree", "destroy" | "break" | "mend":
            return [
                Choice(part.id, part.template, str(part), {"target": login})
                for login, player in table.players.items()
                for part in _open_to_decree(player, name)
            ]
        case "end-round", "winners":
            return [Choice(login) for login in table.players]
        case move, _ if move in rulebook.moves and name in rulebook.moves[move].keys:
            return _for_a_key(table, rulebook.moves[move], given, name)
    return None


def cost(game: ItLives, move: str) -> str:
    return Glossary(game.table.rulebook).cost(move)


def _for_a_key(
    table: Table, rule: MoveRule, given: Mapping[str, str], name: str
) -> Sequence[Choice] | None:
    key, own = rule.keys[name], given["player"]
    match key.is_:
        case "player":
            return [_player(table, each) for each in table.players.values() if each.login != own]
        case "choice":
            return [Choice(word) for word in key.among]
        case "part" if key.from_:
            try:
                parts = Sight(table, own, dict.fromkeys(rule.keys) | dict(given)).group(key.from_)
            except Absent:
                return []
            is_priced = key.from_ == ("market",) and "price" in rule.keys
            return [_part(table, part, is_priced) for part in parts]
    return None


def _open_to_decree(player: Player, key: str) -> list[Part]:
    if key == "destroy":
        return player.spares_by_id()[: limits.CROWD]
    return [part for part in player.creature.parts if part.broken == (key == "mend")]


def _article(label: Label, title: str) -> Choice:
    return Choice(" ".join(label), title, f"{title} ({label.kind})")


def _player(table: Table, player: Player) -> Choice:
    attributes, status = figures(table, player)
    return Choice(player.login, f"{status}; {_figures(table, attributes)}")


def _part(table: Table, part: Part, is_priced: bool) -> Choice:
    rulebook = table.rulebook
    own = {name: rulebook.figure(part.template, name) for name in rulebook.creature_attributes}
    state = "Broken" if part.broken else _figures(table, own)
    notes, shown = [part.template, state], [str(part), state]
    if part.price is not None:
        price = so_much(rulebook, "gold", part.price)
        notes.append(f"on sale by {part.owner} at {price}")
        shown.insert(1, f"{price} from {part.owner}")
    label, narrow = ("; ".join(filter(None, each)) for each in (notes, shown))
    return Choice(part.id, label, narrow, {"price": str(part.price)} if is_priced else {})


def _figures(table: Table, values: Mapping[str, int]) -> str:
    attributes = table.rulebook.attributes
    return ", ".join(f"{attributes[name].title} {value}" for name, value in values.items() if value)
