"""Checking a rulebook that has secrets, so that no rule leaks one or pays before they are checked.

Each part of an article has an `Access`, which says what it may read and change.
"""

from enum import Enum, auto

from itlives.rules import limits
from itlives.rules.names import Path, without_own_prefix
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.articles import BALANCES, MoveRule
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import normalize, quoted

SECRET_MOVES = {
    "new-key": "Replace a Lost Key",
    "commit-secret": "Commit to a Secret",
    "deal": "Cast the Dice for the Deal",
    "announce": "Announce the Outcome",
    "return-keys": "Return Lost Keys",
    "reveal-secret": "Reveal the Secret",
    "restart-phase": "Name the Scribe",
}
"""The Moves that a game gets if it has secrets."""
KEYS_OF_ENTERING = ("contest", "key-id", "sealed-key")
"""The keys that the tools add to a Move that enters such a game."""
VOID = "void"
"""The ending of a contest whose Scribe has failed."""


class Access(Enum):
    OPEN_MOVE = auto()
    """Only the replay plays it. It can read the accounts, but no secret."""
    OPEN_RULE = auto()
    """Either the replay or the Scribe may play it, so it can read neither."""
    OWN_SECRETS = auto()
    """The terms of a sealed order. Its sender must be able to tell whether it is legal."""
    SCRIBE = auto()
    """Only the Scribe plays it. It can use every secret, but can't read the accounts."""
    REWARD = auto()
    """It plays once the secret is out and checked, and can use and change everything."""


_SCRIBES_PARTS = 'the effects of a sealed Move, a phase\'s "closing" or a rule "on: announcement"'


def why_unreadable(rulebook: Rulebook, access: Access, path: Path) -> str | None:
    """Return why a part with this access can't use a name, or None if it can."""
    for name in path if access is not Access.REWARD else ():
        if _is_outside(rulebook, name) and access is not Access.OPEN_MOVE:
            return (
                f"The Scribe may have to play this, and can't see {quoted(name)}, which is outside "
                "the game. Use it in an open Move or in an ending's effects."
            )
        if name not in rulebook.secrets or access is Access.SCRIBE:
            continue
        if access is not Access.OWN_SECRETS:
            fix = f"Use it in {_SCRIBES_PARTS}, or in an ending."
            return f"{quoted(name)} is secret, and this is played in the open. {fix}"
        if rulebook.secrets[name] != "owner" or without_own_prefix(path) != (name,):
            return (
                f"The sender can't see {quoted('.'.join(path))}, and so could not tell whether the "
                'order is legal. Test it with "if", among the effects.'
            )
    return None


def why_unwritable(rulebook: Rulebook, access: Access, name: str) -> str | None:
    attribute = rulebook.attributes.get(name)
    is_lasting = attribute and (attribute.lasting or attribute.of == "account")
    if access is Access.REWARD or not (is_lasting or _is_outside(rulebook, name)):
        return None
    return (
        f"In a game with secrets, {quoted(name)} can change only once the Scribe's announcements "
        'have been checked. Change it in an ending\'s effects, or give an open Move a "cost".'
    )


def only_for_the_scribe(what: str, *at: str) -> Refusal:
    reason = f'{what} works only in a game that has a secret, made with "seen-by", and only in'
    return Refusal("secret", f"{reason} {_SCRIBES_PARTS}.", *at)


def _is_outside(rulebook: Rulebook, name: str) -> bool:
    is_ledgers = name in ("treasury", "accounts", "changes") and name in rulebook.built_in_names
    return is_ledgers or name in BALANCES


def check_articles(rulebook: Rulebook) -> None:
    """Refuse a rulebook with secrets that the Scribe could not run."""
    first = next(iter(rulebook.secrets))
    with within("attribute" if first in rulebook.attributes else "place", first, "seen-by"):
        _check_game(rulebook)
    for name, seen_by in rulebook.secrets.items():
        with within("attribute" if name in rulebook.attributes else "place", name, "seen-by"):
            _check_secret(rulebook, name, seen_by)
    for name, template in rulebook.thing_templates.items():
        if template.lasting:
            reason = (
                "A void contest would lose its secret things, so none can last. Leave this out."
            )
            raise Refusal("secret", reason, "template", name, "lasting")
    for name, move in rulebook.moves.items():
        with within("move", name):
            _check_move(rulebook, name, move)
    if VOID in rulebook.endings:
        reason = "That is the ending of a contest whose Scribe has failed. Choose another name."
        raise Refusal("name-taken", reason, "ending", VOID)


def _check_game(rulebook: Rulebook) -> None:
    if rulebook.extension.has_own_players or rulebook.extension.built_in:
        reason = "Part of this game is built into the engine, so it can't have secrets."
        raise Refusal("secret", f'{reason} Put them in a game of their own, with "add game".')
    needs = {
        "a Move by which players join": rulebook.joining_moves,
        "an ending": rulebook.endings,
        f'a line "players", with {limits.SECRET_PLAYERS} or fewer': (
            rulebook.most_players <= limits.SECRET_PLAYERS
        ),
    }
    for need, is_met in needs.items():
        if not is_met:
            raise Refusal("secret", f"A game with secrets needs {need}. Add one.")


def _check_secret(rulebook: Rulebook, name: str, seen_by: str) -> None:
    attribute = rulebook.attributes.get(name)
    if attribute and (attribute.lasting or attribute.of == "account"):
        reason = "Every secret comes out when its contest ends, so this can't outlast one."
        raise Refusal("secret", f'{reason} Leave out "seen-by".')
    article = attribute or rulebook.places[name]
    if seen_by == "owner" and (article.of != "player" or (attribute and attribute.equals)):
        reason = 'Only what is "of: player", and not calculated, can be seen by its owner.'
        raise Refusal("secret", f'{reason} Write "nobody", and tell a player with "note".')


def _check_move(rulebook: Rulebook, name: str, move: MoveRule) -> None:
    reserved = {normalize(spelling) for pair in SECRET_MOVES.items() for spelling in pair}
    for spelling in sorted(reserved & {name, normalize(move.title)}):
        reason = f"A game with secrets gets a Move {quoted(spelling)} for its Scribe."
        raise Refusal("name-taken", f"{reason} Call this one something else.")
    phases, is_sealed = rulebook.phases_of.get(name, ()), rulebook.is_sealed(name)
    can_carry_key = phases and not (is_sealed or move.consent or "contest" in move.keys)
    if name in rulebook.joining_moves and not can_carry_key:
        reason = (
            "In a game with secrets, this Move carries the player's key to the Scribe. List it in "
            'a phase that is not sealed, and give it no "consent" and no key "contest".'
        )
        raise Refusal("secret", reason)
    if not is_sealed:
        return
    if not rulebook.sealed_phases.issuperset(phases):
        reason = "In a game with secrets, a Move is either always sealed or never."
        raise Refusal("secret", f"{reason} Add a second Move for the open phases.")
    if move.cooldown:
        reason = "A cooldown would show who has made this secret Move."
        raise Refusal("secret", f"{reason} Count its uses in a secret Attribute.", "cooldown")
    for key_name, key in move.keys.items():
        if key.is_ in ("account", "change"):
            reason = "The Scribe plays this Move, and sees nothing outside the game."
            raise Refusal("secret", f"{reason} Use another kind of key.", "keys", key_name)
