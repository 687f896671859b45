"""Running `itlives move`."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from itlives.admin import clone
from itlives.admin.branch import check_on_game_branch
from itlives.admin.moves.new_move import check_secrecy
from itlives.cli import own_secrets, prompts, secret_orders
from itlives.cli.move_keys import Keys, find_move_type, infer_game, parse_keys, text_keys
from itlives.cli.move_writing import write_move
from itlives.cli.options.shared import WriteOptions
from itlives.cli.printing import print_notices
from itlives.games.base.previewer import previewer_of
from itlives.history.pipeline import History
from itlives.ledger.errors import CommandError
from itlives.ledger.move import MoveType
from itlives.ledger.state import Ledger
from itlives.preview import legal_moves
from itlives.rules import fields
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize, quoted, safe_line, suggest


def make_move(
    directory: Path, words: Sequence[str], preset: str | None, options: WriteOptions
) -> bool:
    """Write the Move that `words` describe. Return False if it would be refused."""
    can_ask, new_key = sys.stdin.isatty(), secret_orders.NewKey()
    hints: Iterator[str] = iter(())

    def make_keys(history: History, ledger: Ledger) -> Keys:
        nonlocal hints
        keys = parse_keys(words)
        if "move" in keys and "game" not in keys:
            hints = _namesake_hints(ledger, keys)
        move_type = _complete_keys(history, ledger, keys, preset, can_ask)
        game, login = ledger.game(text_keys(keys).get("game")), str(keys["player"])
        if move_type.key_envelope:
            keys.update(new_key.seal(move_type.key_envelope(game, login), game.name, login))
        elif move_type.publish_key:
            keys.update(new_key.publish(move_type, game, login))
        return keys

    is_legal = write_move(directory, make_keys, options, can_ask, preset is not None, new_key.keep)
    print_notices(() if is_legal else hints)
    return is_legal


def _namesake_hints(ledger: Ledger, keys: Keys) -> Iterator[str]:
    """Name the other games in which the player could make a Move of this name.

    It is a generator, so it runs only after a refusal, when `keys` is complete.
    """
    given = text_keys(keys)
    if "player" not in given or "move" not in given:
        return
    meant, name = ledger.game(given.get("game")), given["move"]
    for game in ledger.games.values():
        move_type = None if game is meant or game.is_closed else game.move_types().get(name)
        bare = {"player": given["player"], "game": game.name, "move": name}
        is_own = move_type and move_type not in ledger.edition.ledger_moves
        if move_type and is_own and not legal_moves.find_obstacle(ledger, move_type, bare):
            yield safe_line(
                f'That was for {meant.title}. For {game.title}, add "game={game.name}".'
            )


def _complete_keys(
    history: History, ledger: Ledger, keys: Keys, preset: str | None, can_ask: bool
) -> MoveType:
    """Add what `keys` lacks, from git's settings, the preset and the user's answers.

    Return the type of the Move that the user chose, which may now be inside a seal.
    """
    ask_everything = "move" not in keys
    infer_game(ledger, keys)
    move_type = None if ask_everything else find_move_type(ledger, keys)
    if move_type and move_type.command == "move":
        raise CommandError("Name the Move that you want to make. This command then seals it.")
    if move_type and move_type.command and not move_type.publish_key:
        raise CommandError(f'"itlives {move_type.command}" writes this Move. Run that instead.')
    login = keys.get("player") or _default_player(history, ledger, move_type)
    try:
        keys["player"] = fields.login(login or prompts.ask_login(clone.PLAYER))
    except Refusal as refusal:
        raise refusal.under("player") from None
    login = str(keys["player"])
    move_type = move_type or prompts.ask_move_type(
        own_secrets.seen_for_listing(ledger, login), keys
    )
    keys["move"] = move_type.name
    game = ledger.game(text_keys(keys).get("game"))
    envelope = None
    if move_type.envelope:
        check_secrecy(history.ledger, game.name)
        envelope = move_type.envelope(game, login)
        # All that comes from this copy goes inside the seal.
        ledger = own_secrets.seen_for_order(ledger, game, login)
    if preset is not None:
        _apply_preset(ledger, keys, preset)
    _pin_keys(ledger, game.name, keys)
    if move_type.sheet and "sealed" not in keys:
        check_secrecy(history.ledger, game.name)
        secret_orders.seal(move_type.sheet(game, login), keys, can_ask or ask_everything)
    elif can_ask or ask_everything:
        prompts.ask_keys(ledger, move_type, keys, include_optional=ask_everything)
        # An answer may have said which contest or offer is meant.
        _pin_keys(ledger, game.name, keys)
    if envelope:
        secret_orders.seal_move(ledger, envelope, keys)
    return move_type


def _pin_keys(ledger: Ledger, game: str, keys: Keys) -> None:
    """Add the keys that tie the Move to this moment, unless the player has given them."""
    pinned = dict(previewer_of(ledger.game(game)).pinned_keys(text_keys(keys)))
    if any(queued.entry.game == game for queued in ledger.queue):
        pinned.pop("turn", None)  # The Moves that wait for dice play first, and may end this turn.
    keys.update({**pinned, **keys})


def _default_player(history: History, ledger: Ledger, move_type: MoveType | None) -> str | None:
    """Return the player for a Move that names none, or None if the user has to be asked."""
    repository = history.repository
    configured = repository.git.try_run("config", clone.PLAYER)
    if not (move_type and move_type.shelley_only):
        return configured
    owner = clone.owner_of(repository, history.ledger)
    if owner == ledger.shelley:
        check_on_game_branch(repository)
    elif not configured:
        raise clone.wrong_clone_error(owner, ledger.shelley)
    return owner


def _apply_preset(ledger: Ledger, keys: Keys, name: str) -> None:
    """Add the preset's keys, except for those that the user gave."""
    presets = {preset.name: preset for preset in legal_moves.presets(ledger, text_keys(keys))}
    if normalize(name) not in presets:
        reason = f'"{keys["move"]}" has no preset {quoted(name)}. {suggest(name, presets)}'
        raise CommandError(safe_line(reason))
    keys.update({**presets[normalize(name)].keys, **keys})
